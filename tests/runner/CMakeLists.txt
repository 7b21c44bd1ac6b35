clgauge_tests(runner LOADS_DRIVERS
    SOURCES layertest.cpp listingtest.cpp peakstest.cpp processtest.cpp runnerprocess.cpp runnerprocess.h sensorstest.cpp
    LINKS clgauge_faults clgauge_runner
    NEEDS clgauge-runner)
