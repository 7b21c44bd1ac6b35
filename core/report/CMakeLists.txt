clgauge_layer(report USES analysis SOURCES
    anonymizer.cpp anonymizer.h
    buildreport.cpp buildreport.h
    capabilityline.cpp capabilityline.h
    command.cpp command.h
    gauge.h
    historyreport.cpp
    outline.cpp outline.h
    privacy.cpp privacy.h
    report.cpp report.h
    rows.cpp rows.h
    runnames.cpp runnames.h
    summary.cpp summary.h
    sweeps.cpp sweeps.h
    table.cpp table.h
    wording.cpp wording.h
)
