clgauge_tests(clifiles WIDGETS SOURCES filecommandstest.cpp LINKS clgauge_import NEEDS clgauge)
