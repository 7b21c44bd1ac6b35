set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_library(faultlayer MODULE buildfaults.cpp codefaults.cpp faultkinds.h launchfaults.cpp layer.cpp layer.h
    memoryfaults.cpp refusalfaults.cpp setting.cpp setting.h timefaults.cpp transferfaults.cpp)
add_library(stubicd MODULE faultkinds.h stubicd.cpp)
foreach(target faultlayer stubicd)
    clgauge_target(${target})
    target_link_libraries(${target} PRIVATE OpenCL::Headers)
    target_compile_definitions(${target} PRIVATE CL_TARGET_OPENCL_VERSION=300)
endforeach()
target_link_options(stubicd PRIVATE LINKER:--build-id=none)

if(CLGAUGE_VULKAN)
    add_subdirectory(vulkan)
endif()

# Without a run path, the dynamic linker cannot find what this driver depends on.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(absentdependency SHARED ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
add_library(incompleteicd MODULE ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(incompleteicd PRIVATE absentdependency)
target_link_options(incompleteicd PRIVATE LINKER:--no-as-needed)
set_target_properties(incompleteicd PROPERTIES SKIP_BUILD_RPATH ON)

add_library(clgauge_faults STATIC cpudrivers.cpp cpudrivers.h faultkinds.h faults.cpp faults.h
    miscompilations.cpp miscompilations.h)
clgauge_target(clgauge_faults)
target_link_libraries(clgauge_faults PUBLIC clgauge_drivers)
target_compile_definitions(clgauge_faults PRIVATE VULKAN_LAYERS="${PROJECT_BINARY_DIR}/tests/vulkan-layers"
    STUB_DRIVER="$<TARGET_FILE:stubicd>" INCOMPLETE_DRIVER="$<TARGET_FILE:incompleteicd>")
add_dependencies(clgauge_faults faultlayer stubicd incompleteicd)
if(CLGAUGE_VULKAN)
    add_dependencies(clgauge_faults vulkanfaultlayer)
endif()
