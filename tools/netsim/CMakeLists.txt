# A network that is only simulated, for the tests, the benchmark and the fuzzer. See docs/online.md.
add_library(ts_netsim STATIC EXCLUDE_FROM_ALL internet.cpp link_trial.cpp)
target_include_directories(ts_netsim PUBLIC "${PROJECT_SOURCE_DIR}/tools")
target_link_libraries(ts_netsim PUBLIC ts_net)
