add_executable(clgauge-runner main.cpp)
clgauge_target(clgauge-runner)
target_link_libraries(clgauge-runner PRIVATE clgauge_runner)
