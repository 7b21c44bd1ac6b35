clgauge_layer(share WIDGETS MOC USES charts language textformats widgets SOURCES
    destination.cpp destination.h
    exporting.cpp exporting.h
    picturepreview.cpp picturepreview.h
    sharedialog.cpp sharedialog.h
    shareform.cpp shareform.h
)
