# What the engine may see of the layers.
add_library(clgauge_tracing INTERFACE)
set_target_properties(clgauge_tracing PROPERTIES VISIBLE_FILES core/tracing/record.h)

# These go into other people's programs. So they bring their own C++ library, and export only what a loader asks for.
# A loader may close one and open it again, and it stays in memory meanwhile.
function(clgauge_trace_layer api headers)
    set(target clgauge-trace-${api})
    add_library(${target} MODULE tracefile.cpp ${ARGN})
    target_link_libraries(${target} PRIVATE clgauge_settings ${headers})
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,-z,nodelete
        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/clgauge INSTALL_RPATH "")
    add_dependencies(clgauge_tracing ${target})
    install(TARGETS ${target} DESTINATION lib/clgauge)
endfunction()

clgauge_trace_layer(opencl OpenCL::Headers opencllayer.cpp)
target_compile_definitions(clgauge-trace-opencl PRIVATE CL_TARGET_OPENCL_VERSION=300)
if(CLGAUGE_VULKAN)
    clgauge_trace_layer(vulkan Vulkan::Headers vulkan/commands.cpp vulkan/layer.cpp vulkan/pipelines.cpp)
endif()
