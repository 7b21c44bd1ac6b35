clgauge_layer(language SOURCES language.cpp language.h USES model)
