find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Widgets Charts Svg LinguistTools)
find_package(Boost 1.74 REQUIRED CONFIG)
find_library(IMAGEQUANT_LIBRARY imagequant REQUIRED)
find_library(ELF_LIBRARY elf REQUIRED)
find_path(DTL_HEADERS dtl/dtl.hpp REQUIRED)
find_path(MSGPACK_HEADERS msgpack.hpp REQUIRED)
find_package(OpenCLHeaders REQUIRED)
find_package(OpenCLHeadersCpp REQUIRED)

# Both packages provide OpenCL::OpenCL. Debian has only the system's loader.
find_package(OpenCLICDLoader QUIET)
if(NOT OpenCLICDLoader_FOUND)
    find_package(OpenCL REQUIRED)
endif()
