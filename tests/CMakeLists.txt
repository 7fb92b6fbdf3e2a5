find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

# What every suite may use: text arenas, the shipped rules, temporary folders.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC ts_formats Catch2::Catch2WithMain rapidcheck)

# Optimising the tests' own code takes far longer than it saves.
add_compile_options(-O0)

# One program to a module. They run from the top of the source tree, where the assets and samples are.
get_property(modules GLOBAL PROPERTY TWO_SWORDS_MODULES)
foreach(module IN LISTS modules)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${module}/*.cpp")
    if(sources)
        add_executable(${module}_tests ${sources})
        target_link_libraries(${module}_tests PRIVATE ts_${module} test_support)
        set_target_properties(${module}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
        add_test(NAME ${module} COMMAND ${module}_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
        set_tests_properties(${module} PROPERTIES ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
    endif()
endforeach()

# Signals are tested on the real program.
add_dependencies(app_tests two-swords)
target_compile_definitions(app_tests PRIVATE TWO_SWORDS_PROGRAM="$<TARGET_FILE:two-swords>")
