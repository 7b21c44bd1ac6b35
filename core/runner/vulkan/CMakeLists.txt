clgauge_layer(vulkan USES drivers problems sensors LINKS Vulkan::Headers)
clgauge_suite(vulkan)
include(shaders.cmake)
