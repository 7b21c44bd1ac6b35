add_subdirectory(harness)
add_subdirectory(sensors)
add_subdirectory(opencl)

clgauge_layer(runner USES opencl)
