add_subdirectory(runner)
add_subdirectory(commands)

add_executable(clgauge main.cpp window.cpp)
clgauge_target(clgauge WIDGETS)
target_link_libraries(clgauge PRIVATE clgauge_commands clgauge_window)
add_dependencies(clgauge clgauge-runner)
