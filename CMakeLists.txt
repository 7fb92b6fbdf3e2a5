cmake_minimum_required(VERSION 3.21)
project(two-swords VERSION 0.2.0 DESCRIPTION "A split-screen duel of swords, bombs and fairies" LANGUAGES C CXX)

option(TWO_SWORDS_TESTS "Build the tests" OFF)
option(TWO_SWORDS_WERROR "Treat warnings as errors" OFF)
option(TWO_SWORDS_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(TWO_SWORDS_UPNP "Let a host ask the router to open its port, which needs miniupnpc" ON)
option(TWO_SWORDS_FUZZ "Build the fuzzer, which needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(tools/cmake/system.cmake)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                    $<$<BOOL:${TWO_SWORDS_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized) # Both fire falsely on inlined std::string code.
endif()
if(TWO_SWORDS_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(TWO_SWORDS_FUZZ)
    # Tracing every comparison slows the rules down, and is no help with formats that are text.
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()

# SDL.h would pull in every vector intrinsic, which the game does not use and which is slow to compile.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)

include(GNUInstallDirs)
include(tools/cmake/modules.cmake)

# A module links only modules above it. Those from `gfx` down are the only ones that see SDL.
add_module(core)
add_module(text      ts_core fmt::fmt PRIVATE Boost::headers)
add_module(platform  ts_text PRIVATE Boost::headers ${system_libraries})
add_module(codec     ts_text ZLIB::ZLIB Zstd::zstd PRIVATE Boost::headers GIF::GIF
                     JPEG::JPEG PkgConfig::minizip PNG::PNG WebP::webp)
add_module(rows      ts_core)
add_module(world     ts_rows)
add_module(progress  ts_world)
add_module(bot       ts_progress)
add_module(match     ts_bot)
add_module(xml       ts_platform tinyxml2::tinyxml2)
add_module(tiled     ts_codec ts_xml PRIVATE nlohmann_json::nlohmann_json)
add_module(content   ts_progress ts_tiled)
add_module(replay    ts_content ts_match nlohmann_json::nlohmann_json)
add_module(saves     ts_content)
add_module(net       ts_replay ts_saves PRIVATE Asio::asio)
add_module(authoring ts_content ts_match PRIVATE nlohmann_json::nlohmann_json)
add_module(gfx       ts_codec ts_world ts_xml SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf
                     Shaping::fribidi Shaping::harfbuzz)
add_module(input     ts_saves SDL2::SDL2)
add_module(audio     ts_content ts_saves SDL2::SDL2 SDL2_mixer::SDL2_mixer)
add_module(view      ts_content ts_gfx ts_saves)
add_module(ui        ts_audio ts_input ts_view)
add_module(screens   ts_authoring ts_net ts_ui)
add_module(editor    ts_screens)
add_module(app       ts_editor CLI11::CLI11)

if(TWO_SWORDS_UPNP)
    target_link_libraries(ts_net PRIVATE PkgConfig::miniupnpc)
    target_compile_definitions(ts_net PRIVATE TWO_SWORDS_UPNP)
else()
    set_source_files_properties(src/net/outside/router.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

# Every pixel goes through these files, so even a build for debugging needs them optimised.
set_source_files_properties(src/gfx/compositor.cpp src/gfx/enlarge.cpp PROPERTIES
                            COMPILE_OPTIONS "-O2;-Wno-psabi;$<$<BOOL:${EMSCRIPTEN}>:-msimd128>")
# Used if the processor has it. Only g++ inlines all that this needs, and on Windows it misaligns the stack for it.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT WIN32)
    set_source_files_properties(src/gfx/compositor.cpp PROPERTIES COMPILE_DEFINITIONS TWO_SWORDS_AVX2)
endif()

include(tools/cmake/program.cmake)
foreach(target two-swords ts_net)
    target_compile_definitions(${target} PRIVATE TWO_SWORDS_VERSION="${PROJECT_VERSION}")
endforeach()

# The program looks for its files beside itself, and then where they are installed, by a relative path. That is under
# games/ so that a copy installed in ~/.local is not mixed with the player's own files, in ~/.local/share/two-swords.
set(game_files "${CMAKE_INSTALL_DATADIR}/games/two-swords")
file(RELATIVE_PATH files_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/games/two-swords")
target_compile_definitions(ts_app PRIVATE TWO_SWORDS_FILES_FROM_PROGRAM="${files_from_program}")
foreach(folder assets levels)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/${folder}" SYMBOLIC)
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(packaging)
    add_subdirectory(tools/balance)
    add_subdirectory(tools/climber)
    add_subdirectory(tools/netsim)
    add_subdirectory(tools/fuzz)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(tools/benchmark)
endif()

# Little of a frame is spent in these, and they are the slowest to compile, and the most for a browser to fetch.
foreach(target ts_saves ts_net ts_screens ts_editor ts_app)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)
endforeach()

# With the sanitizers in them, these take far longer to optimise than their tests take to run.
if(TWO_SWORDS_SANITIZE AND NOT TWO_SWORDS_FUZZ)
    foreach(target ts_content ts_replay ts_saves ts_net ts_authoring ts_input ts_ui ts_screens ts_editor ts_app
                   ts_fuzz balance benchmark climber)
        if(TARGET ${target})
            target_compile_options(${target} PRIVATE -O0)
        endif()
    endforeach()
endif()

if(TWO_SWORDS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
