clgauge_tests(clifiles WIDGETS SOURCES ../compatibility/compatibilitytest.cpp filecommandstest.cpp LINKS clgauge_import NEEDS clgauge)
