clgauge_layer(model SOURCES
    catalog.cpp catalog.h
    device.cpp device.h
    driver.cpp driver.h
    enumnames.h
    error.h
    files.cpp files.h
    json.h
    metricid.cpp metricid.h
    reading.cpp reading.h
    run.cpp run.h
    runjson.cpp runjson.h
    runsummary.cpp runsummary.h
    savedtext.cpp savedtext.h
    schema.h
    sensorsample.h
    status.cpp status.h
    system.cpp system.h
    testresult.cpp testresult.h
    text.cpp text.h
    unit.cpp unit.h
)
