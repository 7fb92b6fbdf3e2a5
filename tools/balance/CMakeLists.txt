# Built only when asked for, as scripts/balance does.
add_executable(balance EXCLUDE_FROM_ALL main.cpp contestants.cpp crowds.cpp economy.cpp rounds.cpp sections.cpp
               soak.cpp trial.cpp "${PROJECT_SOURCE_DIR}/tests/support/invariants.cpp"
               "${PROJECT_SOURCE_DIR}/tests/support/obstacle_course.cpp")
target_include_directories(balance PRIVATE .. "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(balance PRIVATE ts_content ts_match CLI11::CLI11)
set_target_properties(balance PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
