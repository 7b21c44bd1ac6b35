clgauge_layer(opencl USES conformance drivers problems sensors LINKS OpenCL::HeadersCpp OpenCL::Headers OpenCL::OpenCL
    ${ELF_LIBRARY})

# A kernel is known by its file's name alone, in whichever group's folder it lies.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/opencl/*.cl ${PROJECT_SOURCE_DIR}/kernels/shared/*.cl)
foreach(kernel IN LISTS kernels)
    cmake_path(GET kernel FILENAME name)
    set_source_files_properties(${kernel} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(clgauge_opencl kernels PREFIX /kernels FILES ${kernels})

clgauge_suite(opencl)
