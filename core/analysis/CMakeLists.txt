clgauge_layer(matching SOURCES devicematch.cpp devicematch.h USES model)
