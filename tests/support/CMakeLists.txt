add_library(clgauge_madeup STATIC madeup.cpp madeup.h madeupsuite.cpp madeupsuite.h)
clgauge_target(clgauge_madeup)
target_link_libraries(clgauge_madeup PUBLIC clgauge_model)

add_library(clgauge_testsupport STATIC controls.h invocation.cpp invocation.h reproduction.cpp reproduction.h
    testmain.cpp testmain.h)
clgauge_target(clgauge_testsupport)
target_link_libraries(clgauge_testsupport PUBLIC clgauge_madeup Qt6::Test)
target_compile_definitions(clgauge_testsupport PUBLIC
    CLGAUGE_BIN_DIR="${PROJECT_BINARY_DIR}/bin"
    CLGAUGE_TESTS_DIR="${PROJECT_BINARY_DIR}/tests"
    CLGAUGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
