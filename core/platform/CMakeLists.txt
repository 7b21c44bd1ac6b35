clgauge_layer(platform USES model LINKS ${CMAKE_DL_LIBS})
target_include_directories(clgauge_platform SYSTEM PRIVATE ${DRM_HEADERS})
