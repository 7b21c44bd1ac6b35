find_package(Threads REQUIRED)
clgauge_layer(sensors USES platform LINKS Threads::Threads)
