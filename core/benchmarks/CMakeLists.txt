# Found rather than listed, so that a new benchmark is its two files and one line in list.cpp.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
clgauge_layer(benchmarks SOURCES ${sources} USES opencl
    LINKS ${CMAKE_DL_LIBS})

file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl)
qt_add_resources(clgauge_benchmarks kernels PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${kernels})
