clgauge_layer(engine MOC SOURCES
    catalogloader.cpp catalogloader.h
    driverisolation.cpp driverisolation.h
    driverlisting.cpp driverlisting.h
    driverpackage.cpp driverpackage.h
    driversource.cpp driversource.h
    measurement.cpp measurement.h
    plan.cpp plan.h
    runnerprocess.cpp runnerprocess.h
    runsupervisor.cpp runsupervisor.h
    survey.cpp survey.h
    systemdescription.cpp systemdescription.h
    target.cpp target.h
    timeleft.cpp timeleft.h
    USES protocol store
)
