add_subdirectory(harness)
add_subdirectory(problems)
add_subdirectory(sensors)
add_subdirectory(opencl)

clgauge_layer(runner USES opencl)
