clgauge_layer(protocol SOURCES messages.cpp messages.h USES model)
