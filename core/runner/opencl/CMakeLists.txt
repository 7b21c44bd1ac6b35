clgauge_layer(opencl USES drivers problems sensors LINKS OpenCL::HeadersCpp OpenCL::Headers OpenCL::OpenCL
    ${ELF_LIBRARY})

# A kernel is known by its file's name alone, in whichever group's folder it lies.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/opencl/*.cl)
foreach(kernel IN LISTS kernels)
    cmake_path(GET kernel FILENAME name)
    set_source_files_properties(${kernel} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(clgauge_opencl kernels PREFIX /kernels FILES ${kernels})

# The suite is the `void addNAME(Suite& suite)` of each of its files, so that a new benchmark is listed nowhere.
file(GLOB_RECURSE sources suite/*.cpp)
set(declarations "")
foreach(source IN LISTS sources)
    file(STRINGS ${source} found REGEX "^void add[A-Za-z0-9]+\\(Suite& suite\\)$")
    list(APPEND declarations ${found})
endforeach()
list(TRANSFORM declarations REPLACE "^void ([A-Za-z0-9]+).*" "\\1" OUTPUT_VARIABLE functions)
list(JOIN functions ", " functions)
configure_file(suite/suite.cpp.in suite.cpp @ONLY)
target_sources(clgauge_opencl PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/suite.cpp)
