# Compiles kernels/vulkan/GROUP/NAME.comp to SPIR-V, and embeds that and the sources. A file's line
#   // Built for SCALAR=float|double WIDTH=1|2
# asks for a module for each combination of those defines, such as NAME-float-2.spv.
set(folder ${PROJECT_SOURCE_DIR}/kernels/vulkan)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${folder}/*.comp)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${folder}/*.glsl ${folder}/../shared/*.cl)
set(includes ${embedded})
set(compile ${Vulkan_GLSLANG_VALIDATOR_EXECUTABLE} --quiet --target-env vulkan1.2 -I${folder}/shared
    -I${folder}/../shared)

# A shader is left out if it needs an extension that glslang does not know, or whose Vulkan side the headers lack.
set(lacking "")
file(STRINGS ${Vulkan_INCLUDE_DIR}/vulkan/vulkan_core.h declared REGEX "^#define VK_(KHR|EXT)_[a-z0-9_]+ 1$")
foreach(pair GL_KHR_cooperative_matrix:VK_KHR_cooperative_matrix GL_EXT_bfloat16:VK_KHR_shader_bfloat16
        GL_EXT_float_e4m3:VK_EXT_shader_float8)
    string(REGEX MATCH "(.*):(.*)" pair ${pair})
    set(extension ${CMAKE_MATCH_1})
    set(define "#define ${CMAKE_MATCH_2} 1")
    file(CONFIGURE OUTPUT probe.comp CONTENT "#version 450\n#extension ${extension} : require\nvoid main() {}\n")
    execute_process(COMMAND ${compile} probe.comp WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
        RESULT_VARIABLE failed OUTPUT_QUIET)
    if(failed OR NOT define IN_LIST declared)
        message(STATUS "glslang or Vulkan's headers are too old for ${extension}: the tests that need it are left out")
        list(APPEND lacking "#extension ${extension} : require")
    endif()
endforeach()

# Adds the shader's module for these defines to `embedded`.
macro(compile_shader shader stem variant)
    string(REGEX REPLACE " *-D[A-Z_]+=" "-" module "${stem}${variant}")
    string(STRIP "${module}" module)
    set(module ${CMAKE_CURRENT_BINARY_DIR}/${module}.spv)
    separate_arguments(defines UNIX_COMMAND "${variant}")
    add_custom_command(OUTPUT ${module} DEPENDS ${shader} ${includes}
        COMMAND ${compile} ${defines} -e ${stem} --source-entrypoint main -o ${module} ${shader} VERBATIM)
    list(APPEND embedded ${module})
endmacro()

# Those of vectorPrograms() that GLSL has vectors for.
add_executable(writeshaders ${PROJECT_SOURCE_DIR}/app/writeshaders/main.cpp)
clgauge_target(writeshaders)
target_link_libraries(writeshaders PRIVATE clgauge_conformance)
set_target_properties(writeshaders PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(generated lengthy1 lengthy2 lengthy3)
foreach(number RANGE 1 12)
    list(APPEND generated vectors${number})
endforeach()
foreach(stem IN LISTS generated)
    set(shader ${CMAKE_CURRENT_BINARY_DIR}/${stem}.comp)
    add_custom_command(OUTPUT ${shader} DEPENDS writeshaders COMMAND writeshaders ${stem} VERBATIM)
    list(APPEND embedded ${shader})
    compile_shader(${shader} ${stem} " ")
endforeach()

foreach(shader IN LISTS shaders)
    file(STRINGS ${shader} needs REGEX "^#extension")
    set(met ${needs})
    list(REMOVE_ITEM met ${lacking})
    if(NOT "${met}" STREQUAL "${needs}")
        continue()
    endif()
    list(APPEND embedded ${shader})
    cmake_path(GET shader STEM stem)

    file(STRINGS ${shader} line REGEX "^// Built for ")
    string(REGEX MATCHALL "[A-Z_]+=[^ ]+" axes "${line}")
    set(variants " ")
    foreach(axis IN LISTS axes)
        string(REGEX MATCHALL "[^=|]+" values ${axis})
        list(POP_FRONT values name)
        set(longer "")
        foreach(value IN LISTS values)
            list(TRANSFORM variants APPEND " -D${name}=${value}" OUTPUT_VARIABLE some)
            list(APPEND longer ${some})
        endforeach()
        set(variants ${longer})
    endforeach()

    foreach(variant IN LISTS variants)
        compile_shader(${shader} ${stem} "${variant}")
    endforeach()
endforeach()

foreach(file IN LISTS embedded)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(clgauge_vulkan shaders PREFIX /shaders FILES ${embedded})
