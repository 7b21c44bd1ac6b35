clgauge_layer(benchmarks
    SOURCES
        axpy.cpp
        benchmark.cpp benchmark.h
        blur.cpp
        checks.cpp checks.h
        clblast.cpp
        compile.cpp
        copy.cpp
        dot.cpp
        dotpeak.cpp
        eventtimes.cpp eventtimes.h
        floatpeak.cpp
        gemm.cpp
        gemmproblem.cpp gemmproblem.h
        gemv.cpp
        histogram.cpp
        hostmemory.cpp hostmemory.h
        image.cpp
        intpeak.cpp
        latency.cpp
        list.cpp list.h
        local.cpp
        mandelbrot.cpp
        maplatency.cpp
        mathfunctions.cpp
        matrixgemm.cpp
        matrixpeak.cpp
        matrixunits.cpp matrixunits.h
        measurer.cpp measurer.h
        mixedpeak.cpp
        nbody.cpp
        pattern.cpp pattern.h
        peak.cpp peak.h
        random.cpp
        read.cpp
        real.h
        roofline.cpp
        scan.cpp
        stream.cpp stream.h
        sweep.cpp sweep.h
        sweepbandwidth.cpp
        sweeplatency.cpp
        sweeptransfer.cpp
        transfer.cpp
        tuner.cpp tuner.h
        workload.cpp workload.h
        write.cpp
    USES opencl
    LINKS ${CMAKE_DL_LIBS})

file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl)
qt_add_resources(clgauge_benchmarks kernels PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${kernels})
