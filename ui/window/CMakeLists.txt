clgauge_layer(window WIDGETS MOC SOURCES
    ../dialogs/adddriverdialog.cpp ../dialogs/adddriverdialog.h
    ../dialogs/troubledialogs.cpp ../dialogs/troubledialogs.h
    ../pages/device/capabilitytree.cpp ../pages/device/capabilitytree.h
    ../pages/device/devicepage.cpp ../pages/device/devicepage.h
    ../pages/device/findingview.cpp ../pages/device/findingview.h
    ../pages/device/summarycard.cpp ../pages/device/summarycard.h
    ../pages/run/runpage.cpp ../pages/run/runpage.h
    ../pages/run/targetchooser.cpp ../pages/run/targetchooser.h
    ../pages/run/testrow.cpp ../pages/run/testrow.h
    ../pages/run/testtree.cpp ../pages/run/testtree.h
    ../pages/run/testtreemodel.cpp ../pages/run/testtreemodel.h
    mainwindow.cpp mainwindow.h
    menus.cpp menus.h
    notices.cpp notices.h
    pages.cpp pages.h
    runopener.cpp runopener.h
    USES charts importui resultpages share sidebar
)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.json)
qt_add_resources(clgauge_window examples PREFIX /examples BASE ${PROJECT_SOURCE_DIR}/resources/examples FILES ${examples})
