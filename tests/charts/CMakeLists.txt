clgauge_tests(charts WIDGETS SOURCES picturetest.cpp LINKS clgauge_charts)
