add_library(vulkanfaultlayer MODULE ../setting.cpp vulkanfaults.cpp vulkanlayer.cpp vulkanlayer.h)
clgauge_target(vulkanfaultlayer)
target_link_libraries(vulkanfaultlayer PRIVATE Vulkan::Headers)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/tests/vulkan-layers/faults.json CONTENT [[{
    "file_format_version": "1.1.0",
    "layer": {
        "name": "VK_LAYER_CLGAUGE_faults",
        "type": "GLOBAL",
        "library_path": "$<TARGET_FILE:vulkanfaultlayer>",
        "api_version": "1.3.0",
        "implementation_version": "1",
        "description": "Makes a driver misbehave"
    }
}]])
