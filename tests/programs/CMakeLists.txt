# What tests and benchmarks add as a user's program.
add_executable(tenkernels tenkernels.cpp)
clgauge_target(tenkernels)
target_link_libraries(tenkernels PRIVATE clgauge_runner)
if(CLGAUGE_VULKAN)
    target_compile_definitions(tenkernels PRIVATE CLGAUGE_VULKAN)
    target_sources(tenkernels PRIVATE tangled.cpp tangled.h)
endif()
