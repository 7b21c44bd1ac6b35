clgauge_tests(window WIDGETS
    SOURCES driverchangetest.cpp keyboardtest.cpp savedrunstest.cpp user.cpp user.h windowruntest.cpp
    LINKS clgauge_window clgauge_faults
    NEEDS clgauge-runner
)
