# All but libFuzzer itself, so that any compiler can check it and the tests can run it. See docs/robustness.md.
add_library(ts_fuzz STATIC EXCLUDE_FROM_ALL bundle.cpp messages.cpp mutator.cpp seeds.cpp targets.cpp)
target_include_directories(ts_fuzz PUBLIC "${PROJECT_SOURCE_DIR}/tools"
                           PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(ts_fuzz PUBLIC ts_authoring ts_netsim)

add_library(fuzz_hooks OBJECT EXCLUDE_FROM_ALL hooks.cpp)
target_link_libraries(fuzz_hooks PUBLIC ts_fuzz)

if(TWO_SWORDS_FUZZ)
    add_executable(fuzz "${PROJECT_SOURCE_DIR}/tests/support/files.cpp")
    target_include_directories(fuzz PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(fuzz PRIVATE fuzz_hooks)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
