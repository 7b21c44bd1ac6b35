clgauge_tests(textformats SOURCES contenttest.cpp safetytest.cpp LINKS clgauge_textformats)
