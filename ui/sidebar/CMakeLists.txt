clgauge_layer(sidebar WIDGETS MOC SOURCES
    sidebar.cpp sidebar.h
    sidebaractions.cpp sidebaractions.h
    sidebardelegate.cpp sidebardelegate.h
    sidebarmodel.cpp sidebarmodel.h
    USES widgets workspace
)
