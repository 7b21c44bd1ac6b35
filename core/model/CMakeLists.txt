clgauge_layer(model)
target_compile_definitions(clgauge_model PRIVATE CLGAUGE_VERSION="${PROJECT_VERSION}")
