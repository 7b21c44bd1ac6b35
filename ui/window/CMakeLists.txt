clgauge_layer(window WIDGETS MOC USES importui pages share sidebar SOURCES
    adddriverdialog.cpp adddriverdialog.h
    mainwindow.cpp mainwindow.h
    manualdialog.cpp manualdialog.h
    menus.cpp menus.h
    notices.cpp notices.h
    pages.cpp pages.h
    runopener.cpp runopener.h
    troubledialogs.cpp troubledialogs.h
)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.json)
qt_add_resources(clgauge_window examples PREFIX /examples BASE ${PROJECT_SOURCE_DIR}/resources/examples FILES ${examples})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(clgauge_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
