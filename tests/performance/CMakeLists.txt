# Programs that show speed, built by the target "benchmarks". CTest does not run them.
foreach(name instructions shapes)
    add_executable(benchmark_${name} ${name}.cpp)
    clgauge_target(benchmark_${name})
    target_link_libraries(benchmark_${name} PRIVATE clgauge_opencl)
endforeach()

if(CLGAUGE_VULKAN)
    add_executable(benchmark_shaders shaders.cpp)
    clgauge_target(benchmark_shaders)
    target_link_libraries(benchmark_shaders PRIVATE clgauge_vulkan)
endif()

add_executable(benchmark_import importspeed.cpp)
clgauge_target(benchmark_import)
target_link_libraries(benchmark_import PRIVATE clgauge_import)

add_executable(benchmark_results resultspeed.cpp)
clgauge_target(benchmark_results WIDGETS)
target_link_libraries(benchmark_results PRIVATE clgauge_pages clgauge_share clgauge_madeup)

add_executable(benchmark_calibration calibration.cpp)
clgauge_target(benchmark_calibration)
target_link_libraries(benchmark_calibration PRIVATE clgauge_analysis clgauge_platform)
add_executable(benchmark_neighbour neighbour.cpp)
clgauge_target(benchmark_neighbour)
target_link_libraries(benchmark_neighbour PRIVATE clgauge_model OpenCL::HeadersCpp OpenCL::Headers OpenCL::OpenCL)
target_compile_definitions(benchmark_neighbour PRIVATE CL_HPP_TARGET_OPENCL_VERSION=120 CL_HPP_MINIMUM_OPENCL_VERSION=120)
add_dependencies(benchmark_calibration benchmark_neighbour clgauge faultlayer)

add_executable(benchmark_miscompilations miscompilations.cpp)
clgauge_target(benchmark_miscompilations)
target_link_libraries(benchmark_miscompilations PRIVATE clgauge_analysis clgauge_faults clgauge_platform)
add_dependencies(benchmark_miscompilations clgauge)

foreach(name manyruns overhead)
    add_executable(benchmark_${name} ${name}.cpp)
    clgauge_target(benchmark_${name} WIDGETS)
    target_link_libraries(benchmark_${name} PRIVATE clgauge_window clgauge_madeup)
    add_dependencies(benchmark_${name} clgauge-runner)
endforeach()

add_executable(benchmark_peers peers.cpp)
clgauge_target(benchmark_peers)
target_link_libraries(benchmark_peers PRIVATE clgauge_import clgauge_runner clgauge_textformats)
add_dependencies(benchmark_peers clgauge clgauge-runner)

get_directory_property(programs BUILDSYSTEM_TARGETS)
add_custom_target(benchmarks DEPENDS ${programs})
