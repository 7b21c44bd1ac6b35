cmake_minimum_required(VERSION 3.25)
project(clgauge VERSION 1.0.0 DESCRIPTION "OpenCL benchmark that compares drivers" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

add_subdirectory(core/model)
add_subdirectory(core/analysis)
add_subdirectory(core/store)
add_subdirectory(core/protocol)
add_subdirectory(core/engine)
add_subdirectory(core/opencl)
add_subdirectory(core/benchmarks)
add_subdirectory(core/runner)
add_subdirectory(app/runner)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
