find_package(Threads REQUIRED)
clgauge_layer(runner
    SOURCES card.cpp card.h channel.cpp channel.h devicelist.cpp devicelist.h driverlibrary.cpp driverlibrary.h
        drmclients.cpp drmclients.h nvmlcard.cpp nvmlcard.h pcielink.cpp pcielink.h peaks.cpp peaks.h
        sensorloop.cpp sensorloop.h server.cpp server.h sysfscard.cpp sysfscard.h
    USES benchmarks
    LINKS Threads::Threads ${CMAKE_DL_LIBS})
