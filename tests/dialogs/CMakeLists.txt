clgauge_tests(dialogs WIDGETS SOURCES importdialogtest.cpp likeforliketest.cpp sharedialogtest.cpp
    LINKS clgauge_importui clgauge_share NEEDS clgauge-runner)
