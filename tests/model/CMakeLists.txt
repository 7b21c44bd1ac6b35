clgauge_tests(model SOURCES catalogtest.cpp protocoltest.cpp runjsontest.cpp testresulttest.cpp LINKS clgauge_protocol)
