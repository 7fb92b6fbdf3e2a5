# Built only when asked for, as scripts/benchmark does. It reads Linux's clocks and /proc.
add_library(stop_at_first_frame MODULE EXCLUDE_FROM_ALL stop_at_first_frame.cpp)
add_executable(benchmark EXCLUDE_FROM_ALL main.cpp analysis.cpp baseline.cpp frames.cpp launch.cpp memory.cpp
               online.cpp picker.cpp rig.cpp scenes.cpp ticks.cpp)
add_dependencies(benchmark two-swords stop_at_first_frame)
target_compile_definitions(benchmark PRIVATE GAME_PROGRAM="$<TARGET_FILE:two-swords>"
                           STOP_AT_FIRST_FRAME="$<TARGET_FILE:stop_at_first_frame>")
target_include_directories(benchmark PRIVATE ..)
target_link_libraries(benchmark PRIVATE ts_app ts_netsim)
set_target_properties(benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
