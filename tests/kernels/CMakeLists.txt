clgauge_tests(kernels LOADS_DRIVERS
    SOURCES drivers.cpp drivers.h everybenchmarktest.cpp furthergroupstest.cpp mesatest.cpp misbehaviourtest.cpp
        oclgrindtest.cpp tunertest.cpp
    LINKS clgauge_benchmarks clgauge_faults)

# Oclgrind installs no .icd file.
find_library(OCLGRIND_DRIVER oclgrind-rt-icd PATH_SUFFIXES oclgrind)
target_compile_definitions(test_kernels PRIVATE OCLGRIND_DRIVER="${OCLGRIND_DRIVER}")
