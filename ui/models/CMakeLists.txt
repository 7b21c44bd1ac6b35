clgauge_layer(models WIDGETS MOC USES charts store SOURCES
    cellmodel.cpp cellmodel.h
    detailtables.cpp detailtables.h
    historymodel.cpp historymodel.h
    reportmodel.cpp reportmodel.h
    runlistmodel.cpp runlistmodel.h
)
