find_package(Qt6 REQUIRED COMPONENTS Test)
# Tests and their helpers stay out of bin/, which holds the two programs alone.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
# Those that hold the engine look for the runner beside themselves.
file(CREATE_LINK ../bin/clgauge-runner ${PROJECT_BINARY_DIR}/tests/clgauge-runner SYMBOLIC)

add_subdirectory(support)
add_subdirectory(faults)
add_subdirectory(cards/layer)
add_subdirectory(programs)
add_subdirectory(performance EXCLUDE_FROM_ALL)

# clgauge_tests(NAME [WIDGETS] FOLDERS folders... LINKS libraries...)
# makes the program test_NAME, and the CTest test FOLDER.Class for each CLGAUGE_TEST(Class) in those folders. One
# that says CLGAUGE_NEED has the label "driver". There are few programs, since each costs the compiler and clang-tidy a reading of Qt's headers.
function(clgauge_tests name)
    cmake_parse_arguments(arg "" "" "FOLDERS;LINKS" ${ARGN})
    set(target test_${name})
    add_executable(${target})
    clgauge_target(${target} MOC ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(${target} PRIVATE clgauge_testsupport clgauge_faults ${arg_LINKS})
    add_dependencies(${target} clgauge)
    # In a unity build, GCC takes every source for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    # Optimizing the tests themselves would take longer than it saves.
    if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_compile_options(${target} PRIVATE -O0)
    endif()

    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        target_sources(${target} PRIVATE ${sources})
        string(REPLACE / . prefix ${folder})
        foreach(source IN LISTS sources)
            file(STRINGS ${source} classes REGEX "^CLGAUGE_TEST\\(")
            file(STRINGS ${source} needs REGEX "CLGAUGE_NEED")
            list(TRANSFORM classes REPLACE "^CLGAUGE_TEST\\((.*)\\).*" "${prefix}.\\1")
            foreach(test IN LISTS classes)
                string(REGEX MATCH "[^.]*$" class ${test})
                add_test(NAME ${test} COMMAND ${target} ${class})
                set_tests_properties(${test} PROPERTIES TIMEOUT 900)
                if(needs)
                    # Drivers and loaders leak, and Oclgrind deletes its images as another type.
                    set_tests_properties(${test} PROPERTIES LABELS driver
                        ENVIRONMENT ASAN_OPTIONS=detect_leaks=0:new_delete_type_mismatch=0)
                endif()
            endforeach()
        endforeach()
    endforeach()
endfunction()

clgauge_tests(runner FOLDERS core/runner core/runner/conformance core/runner/opencl core/runner/problems
    core/runner/sensors LINKS clgauge_runner)
# Oclgrind installs no .icd file.
find_library(OCLGRIND_DRIVER oclgrind-rt-icd PATH_SUFFIXES oclgrind)
target_compile_definitions(test_runner PRIVATE OCLGRIND_DRIVER="${OCLGRIND_DRIVER}")

if(CLGAUGE_VULKAN)
    clgauge_tests(vulkan FOLDERS core/runner/vulkan wholeprogram/vulkan LINKS clgauge_vulkan clgauge_diagnosis)
    target_compile_definitions(test_vulkan PRIVATE CLGAUGE_CMAKE="${CMAKE_COMMAND}")
    if(DEFINED ENV{CLGAUGE_STAND_INS})
        set(mesa $ENV{CLGAUGE_STAND_INS}/usr/lib/x86_64-linux-gnu)
        set_property(TEST wholeprogram.vulkan.StandInTest APPEND PROPERTY
            ENVIRONMENT LD_PRELOAD=${mesa}/libamdgpu_noop_drm_shim.so LD_LIBRARY_PATH=${mesa} AMDGPU_GPU_ID=navi31)
    endif()
    if(DEFINED ENV{CLGAUGE_NEW_LAVAPIPE})
        # That driver needs its own C++ runtime, which a runner would be given.
        set_property(TEST core.runner.vulkan.VulkanMatrixTest APPEND PROPERTY
            ENVIRONMENT LD_PRELOAD=$ENV{CLGAUGE_NEW_LAVAPIPE}/lib/libstdc++.so.6)
    endif()
endif()

clgauge_tests(core FOLDERS core/analysis core/catalog core/diagnosis core/engine core/formats/import core/formats/text
    core/language core/model core/platform core/protocol core/report core/store wholeprogram/commands
    LINKS clgauge_diagnosis clgauge_import clgauge_textformats Qt6::Gui)
add_dependencies(test_core answerlayer tenkernels)
target_compile_definitions(test_core PRIVATE OCLGRIND_DRIVER="${OCLGRIND_DRIVER}"
    CLGAUGE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

clgauge_tests(window WIDGETS FOLDERS ui/charts ui/import ui/pages ui/share ui/window wholeprogram/window
    LINKS clgauge_window)
add_dependencies(test_window tenkernels)

# The preset "fuzz" builds these. See docs/builders/building.md.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    foreach(name import runfile)
        add_executable(fuzz_${name} fuzz/${name}.cpp)
        clgauge_target(fuzz_${name})
        target_link_libraries(fuzz_${name} PRIVATE clgauge_analysis clgauge_import -fsanitize=fuzzer)
    endforeach()
endif()
