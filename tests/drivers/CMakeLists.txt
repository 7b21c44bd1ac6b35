clgauge_tests(drivers LOADS_DRIVERS
    SOURCES
        brokendriverstest.cpp driversearchtest.cpp faketree.h faultstest.cpp machinetest.cpp
        runcommandtest.cpp savedruns.cpp savedruns.h survivaltest.cpp
    LINKS clgauge_diagnosis clgauge_faults
    NEEDS clgauge
)
