clgauge_layer(benchmarks
    SOURCES
        axpy.cpp
        benchmark.cpp benchmark.h
        checks.cpp checks.h
        compile.cpp
        copy.cpp
        dot.cpp
        dotpeak.cpp
        eventtimes.cpp eventtimes.h
        floatpeak.cpp
        gemm.cpp
        gemmproblem.cpp gemmproblem.h
        gemv.cpp
        hostmemory.cpp hostmemory.h
        image.cpp
        intpeak.cpp
        latency.cpp
        list.cpp list.h
        local.cpp
        maplatency.cpp
        measurer.cpp measurer.h
        mixedpeak.cpp
        pattern.cpp pattern.h
        peak.cpp peak.h
        read.cpp
        real.h
        stream.cpp stream.h
        transfer.cpp
        tuner.cpp tuner.h
        write.cpp
    USES opencl)

file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl)
qt_add_resources(clgauge_benchmarks kernels PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${kernels})
