clgauge_layer(importui WIDGETS MOC USES engine import report store widgets SOURCES
    clpeakprocess.cpp clpeakprocess.h
    correctionform.cpp correctionform.h
    foundruns.cpp foundruns.h
    importdialog.cpp importdialog.h
    importreader.cpp importreader.h
    likeforlikedialog.cpp likeforlikedialog.h
)
