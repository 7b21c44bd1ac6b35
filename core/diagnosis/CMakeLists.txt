clgauge_layer(diagnosis SOURCES
    bugreport.cpp bugreport.h
    doctor.cpp doctor.h
    driverfindings.cpp driverfindings.h
    finding.h
    gpuscan.cpp gpuscan.h
    missinggpu.cpp missinggpu.h
    USES engine language report
)
