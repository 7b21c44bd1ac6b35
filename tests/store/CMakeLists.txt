clgauge_tests(store SOURCES baselinetest.cpp devicematchtest.cpp librarytest.cpp LINKS clgauge_store)
