clgauge_tests(charts WIDGETS SOURCES picturetest.cpp sensorviewtest.cpp LINKS clgauge_charts)
