clgauge_layer(benchmarks
    SOURCES
        benchmark.cpp benchmark.h
        checks.cpp checks.h
        floatpeak.cpp
        list.cpp list.h
        measurer.cpp measurer.h
        pattern.cpp pattern.h
        peak.cpp peak.h
        tuner.cpp tuner.h
    USES opencl)

file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl)
qt_add_resources(clgauge_benchmarks kernels PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${kernels})
