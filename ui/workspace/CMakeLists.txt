clgauge_layer(workspace MOC SOURCES
    preferences.cpp preferences.h
    runcontroller.cpp runcontroller.h
    selection.h
    sleepinhibitor.cpp sleepinhibitor.h
    workspace.cpp workspace.h
    USES diagnosis
    LINKS Qt6::DBus
)
