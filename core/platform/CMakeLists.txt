clgauge_layer(platform USES model LINKS ${CMAKE_DL_LIBS})
