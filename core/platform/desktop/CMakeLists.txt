# Apart from the rest, so that no runner loads what only the window needs.
clgauge_layer(desktop MOC USES platform LINKS Qt6::DBus)
qt_add_resources(clgauge_desktop menuentry PREFIX /menu BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/packaging/clgauge.desktop ${PROJECT_SOURCE_DIR}/resources/icons/clgauge.svg)
