clgauge_layer(widgets WIDGETS MOC SOURCES
    appearance.cpp appearance.h
    colors.cpp colors.h
    dialogs.cpp dialogs.h
    focusring.cpp focusring.h
    glyph.cpp glyph.h
    logview.cpp logview.h
    noticebar.cpp noticebar.h
    plaintext.cpp plaintext.h
    runchooser.cpp runchooser.h
    taborder.h
    textdialog.cpp textdialog.h
    textlabel.cpp textlabel.h
    USES model
    LINKS Qt6::Svg
)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(clgauge_widgets icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})
