find_package(Threads REQUIRED)
clgauge_layer(sensors USES platform protocol LINKS Threads::Threads)
