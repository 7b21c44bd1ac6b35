clgauge_tests(import SOURCES corpustest.cpp formatstest.cpp limitstest.cpp pastingtest.cpp samples.h LINKS clgauge_import)

# See docs/importing.md. Needs clang, and -fsanitize=fuzzer-no-link among the flags of the whole build.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz_import fuzzimport.cpp)
    clgauge_target(fuzz_import)
    target_link_libraries(fuzz_import PRIVATE clgauge_import -fsanitize=fuzzer)
endif()
