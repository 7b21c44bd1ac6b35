find_package(Qt6 REQUIRED COMPONENTS Test)

# Tests and their helpers stay out of bin/, which holds the two programs alone.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
# Those that hold the engine look for the runner beside themselves.
file(CREATE_LINK ../bin/clgauge-runner ${PROJECT_BINARY_DIR}/tests/clgauge-runner SYMBOLIC)
add_subdirectory(support)
add_subdirectory(faults)

# clgauge_tests(NAME [WIDGETS] [LOADS_DRIVERS] SOURCES files... LINKS libraries... [NEEDS targets...])
# makes the program test_NAME, and one CTest test for each CLGAUGE_TEST(Class) in its sources.
function(clgauge_tests name)
    cmake_parse_arguments(arg "LOADS_DRIVERS" "" "SOURCES;LINKS;NEEDS" ${ARGN})
    set(target test_${name})
    add_executable(${target} ${arg_SOURCES})
    clgauge_target(${target} MOC ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(${target} PRIVATE clgauge_testsupport ${arg_LINKS})
    if(arg_NEEDS)
        add_dependencies(${target} ${arg_NEEDS})
    endif()
    foreach(source IN LISTS arg_SOURCES)
        file(STRINGS ${source} classes REGEX "^CLGAUGE_TEST\\(")
        list(TRANSFORM classes REPLACE "^CLGAUGE_TEST\\((.*)\\).*" "\\1")
        foreach(class IN LISTS classes)
            add_test(NAME ${name}.${class} COMMAND ${target} ${class})
            set_tests_properties(${name}.${class} PROPERTIES TIMEOUT 900)
            if(arg_LOADS_DRIVERS)
                # Drivers and loaders leak, and Oclgrind deletes its images as another type.
                set_tests_properties(${name}.${class} PROPERTIES
                    ENVIRONMENT ASAN_OPTIONS=detect_leaks=0:new_delete_type_mismatch=0)
            endif()
        endforeach()
    endforeach()
endfunction()

add_subdirectory(benchmarks EXCLUDE_FROM_ALL)

# Optimizing the tests themselves would take longer than it saves.
if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
    add_compile_options(-O0)
endif()
# In a unity build, GCC takes every source for a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

add_subdirectory(kernels)
add_subdirectory(model)
add_subdirectory(analysis)
add_subdirectory(report)
add_subdirectory(charts)
add_subdirectory(pages)
add_subdirectory(store)
add_subdirectory(runner)
add_subdirectory(import)
add_subdirectory(textformats)
add_subdirectory(cli)
add_subdirectory(drivers)
add_subdirectory(dialogs)
add_subdirectory(window)
add_subdirectory(language)
