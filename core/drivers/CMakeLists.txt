clgauge_layer(drivers USES platform)
target_compile_definitions(clgauge_drivers PRIVATE CLGAUGE_HAS_VULKAN=$<BOOL:${CLGAUGE_VULKAN}>)
