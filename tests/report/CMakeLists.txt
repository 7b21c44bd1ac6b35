clgauge_tests(report SOURCES privacytest.cpp reporttest.cpp LINKS clgauge_report)
