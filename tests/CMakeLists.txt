find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

# Each suite is one file to the compiler, so that Catch is read once.
set(CMAKE_UNITY_BUILD ON)

# What every suite may use: text arenas, the shipped rules, temporary folders.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC ts_content ts_match Catch2::Catch2WithMain rapidcheck)

# Optimising the tests' own code takes far longer than it saves.
add_compile_options(-O0)

# The whole game, off screen, for the suites that press its buttons.
file(GLOB game_sources CONFIGURE_DEPENDS support/game/*.cpp)
add_library(test_game STATIC ${game_sources})
target_link_libraries(test_game PUBLIC ts_app ts_netsim test_support)

# add_suite(NAME LIBRARY...): the program NAME_tests, from everything in tests/NAME. It sees the private headers of the
# module of that name, and runs from the top of the source tree, where the assets and samples are.
function(add_suite name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/src/${name}")
    target_link_libraries(${name}_tests PRIVATE $<TARGET_NAME_IF_EXISTS:ts_${name}> ${ARGN} test_support)
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    add_test(NAME ${name} COMMAND ${name}_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
endfunction()

# The longest are first, so that they do not finish alone.
add_suite(screens test_game)
add_suite(world)
add_suite(app test_game)
add_suite(editor test_game)
add_suite(ui test_game)
add_suite(net ts_netsim)
add_suite(audio ts_net)
add_suite(codec GIF::GIF)
add_suite(content ts_replay)
add_suite(authoring ts_saves)
add_suite(match ts_replay)
add_suite(formats ts_replay ts_saves) # What holds for every kind of file, and a sample of each released format.
foreach(name core text platform progress bot tiled replay saves gfx input view fuzz)
    add_suite(${name})
endforeach()

# Signals are tested on the real program.
add_dependencies(app_tests two-swords)
target_compile_definitions(app_tests PRIVATE TWO_SWORDS_PROGRAM="$<TARGET_FILE:two-swords>")

# The manual's example bot plays a round to its end.
find_package(Python3 REQUIRED)
add_test(NAME example_bot
         COMMAND Python3::Interpreter docs/example_bot.py $<TARGET_FILE:two-swords> tools/plans/arenas/knoll.tmx
                 --p2 bot=easy
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
set_tests_properties(example_bot PROPERTIES PASS_REGULAR_EXPRESSION "^(Won|Lost|Drew) after [0-9]+ s\n$")

add_test(NAME package_names COMMAND bash tests/scripts/package_names_test.sh WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
