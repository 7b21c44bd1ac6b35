add_subdirectory(runner)

clgauge_layer(commands WIDGETS SOURCES
    commands/bugreport.cpp
    commands/command.cpp commands/command.h
    commands/compare.cpp
    commands/console.cpp commands/console.h
    commands/devices.cpp
    commands/doctor.cpp
    commands/driveroptions.cpp commands/driveroptions.h
    commands/import.cpp
    commands/input.cpp commands/input.h
    commands/output.cpp commands/output.h
    commands/progressdisplay.cpp commands/progressdisplay.h
    commands/reportoptions.cpp commands/reportoptions.h
    commands/run.cpp
    commands/runplan.cpp commands/runplan.h
    commands/show.cpp
    commands/tests.cpp
    interrupts.cpp interrupts.h
    USES charts diagnosis import textformats
)

add_executable(clgauge main.cpp window.cpp)
clgauge_target(clgauge WIDGETS)
target_link_libraries(clgauge PRIVATE clgauge_commands clgauge_window)
add_dependencies(clgauge clgauge-runner)
