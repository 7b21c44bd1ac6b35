find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Widgets Charts Svg LinguistTools)
find_path(BOOST_HEADERS boost/math/distributions/students_t.hpp REQUIRED)
find_library(IMAGEQUANT_LIBRARY imagequant REQUIRED)
find_library(ELF_LIBRARY elf REQUIRED)
# The runner opens the system's libdrm itself.
find_path(DRM_HEADERS amdgpu_drm.h PATH_SUFFIXES libdrm REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_path(DTL_HEADERS dtl/dtl.hpp REQUIRED)
find_path(MSGPACK_HEADERS msgpack.hpp REQUIRED)
find_package(OpenCLHeaders REQUIRED)
find_package(OpenCLHeadersCpp REQUIRED)

# Both packages provide OpenCL::OpenCL. Debian has only the system's loader.
find_package(OpenCLICDLoader QUIET)
if(NOT OpenCLICDLoader_FOUND)
    find_package(OpenCL REQUIRED)
endif()

# Vulkan is optional. Only its headers and a GLSL compiler are needed: the runner opens the loader itself.
find_package(Vulkan QUIET)
if(TARGET Vulkan::Headers AND Vulkan_VERSION VERSION_GREATER_EQUAL 1.3 AND Vulkan_GLSLANG_VALIDATOR_EXECUTABLE)
    set(CLGAUGE_VULKAN ON)
else()
    message(STATUS "Without Vulkan 1.3's headers and glslangValidator, this build measures OpenCL alone")
endif()
