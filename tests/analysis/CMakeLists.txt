clgauge_tests(analysis SOURCES findingstest.cpp timelinetest.cpp verdicttest.cpp LINKS clgauge_analysis)
