clgauge_tests(pages WIDGETS SOURCES comparepagetest.cpp historypagetest.cpp LINKS clgauge_pages)
