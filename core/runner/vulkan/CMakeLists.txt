clgauge_layer(vulkan USES conformance drivers problems sensors LINKS Vulkan::Headers)
clgauge_suite(vulkan)
include(shaders.cmake)
