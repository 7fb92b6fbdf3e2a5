# Built only when asked for, as scripts/record-climbs does.
add_executable(climber EXCLUDE_FROM_ALL main.cpp distances.cpp escort.cpp goals.cpp route.cpp search.cpp tactics.cpp
                                        trials.cpp)
target_link_libraries(climber PRIVATE ts_replay CLI11::CLI11)
set_target_properties(climber PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
