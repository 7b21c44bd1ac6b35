clgauge_tests(drivers LOADS_DRIVERS
    SOURCES
        brokendriverstest.cpp driversearchtest.cpp faketree.h faultstest.cpp invocation.cpp invocation.h machinetest.cpp
        runcommandtest.cpp survivaltest.cpp
    LINKS clgauge_diagnosis clgauge_faults
    NEEDS clgauge
)
