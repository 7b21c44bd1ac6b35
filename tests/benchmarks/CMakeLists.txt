# Programs that show speed. CTest does not run them.
add_executable(benchmark_shapes shapes.cpp)
clgauge_target(benchmark_shapes)
target_link_libraries(benchmark_shapes PRIVATE clgauge_benchmarks)

add_executable(benchmark_import importspeed.cpp)
clgauge_target(benchmark_import)
target_link_libraries(benchmark_import PRIVATE clgauge_import)

add_executable(benchmark_results resultspeed.cpp)
clgauge_target(benchmark_results WIDGETS)
target_link_libraries(benchmark_results PRIVATE clgauge_resultpages clgauge_testsupport)
