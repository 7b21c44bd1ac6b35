clgauge_tests(language SOURCES translationstest.cpp LINKS clgauge_language)
target_compile_definitions(test_language PRIVATE CLGAUGE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
