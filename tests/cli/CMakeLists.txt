clgauge_tests(cli WIDGETS SOURCES compatibilitytest.cpp filecommandstest.cpp languagechoicetest.cpp
    LINKS clgauge_import clgauge_language clgauge_faults NEEDS clgauge)
