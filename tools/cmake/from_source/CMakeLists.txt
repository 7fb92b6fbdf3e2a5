# The libraries for Windows and the browser, built as part of the game from the sources that scripts/sources.sh fetches.
# They have the names that their installed packages would. Most are plain lists of files, since their own builds spend
# minutes asking a cross compiler questions, and make tools and formats that the game has no use for.

set(TWO_SWORDS_SOURCES "" CACHE PATH "The folder that holds the libraries' sources")
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
add_compile_options(-w)

set(made "${CMAKE_CURRENT_BINARY_DIR}/include")

# from_source(NAME FOLDER FILES PATTERN... [EXCEPT REGEX] HEADERS FOLDER... [DEFINES NAME...] [LINKS TARGET...])
function(from_source name folder)
    cmake_parse_arguments(PARSE_ARGV 2 the "" EXCEPT "FILES;HEADERS;DEFINES;LINKS")
    list(TRANSFORM the_FILES PREPEND "${TWO_SWORDS_SOURCES}/${folder}/")
    list(TRANSFORM the_HEADERS PREPEND "${TWO_SWORDS_SOURCES}/${folder}/")
    file(GLOB files ${the_FILES})
    if(the_EXCEPT)
        list(FILTER files EXCLUDE REGEX "/(${the_EXCEPT})\\.c$")
    endif()
    string(REGEX REPLACE ".*::" "" target "${name}")
    add_library(${target} STATIC EXCLUDE_FROM_ALL ${files})
    add_library(${name} ALIAS ${target})
    target_include_directories(${target} SYSTEM PUBLIC ${the_HEADERS} "${made}")
    target_compile_definitions(${target} PRIVATE ${the_DEFINES})
    target_link_libraries(${target} PUBLIC ${the_LINKS})
endfunction()

# Libraries that are headers alone are the same for every system. They are linked to one by one, since the rest of
# /usr/include is not.
file(MAKE_DIRECTORY "${made}")
foreach(folder asio boost CLI nlohmann)
    file(CREATE_LINK "/usr/include/${folder}" "${made}/${folder}" SYMBOLIC)
endforeach()
add_library(headers_alone INTERFACE)
target_include_directories(headers_alone SYSTEM INTERFACE "${made}")
foreach(name Asio::asio Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json)
    add_library(${name} ALIAS headers_alone)
endforeach()

from_source(fmt::fmt fmtlib FILES src/format.cc HEADERS include)
from_source(tinyxml2::tinyxml2 tinyxml2 FILES tinyxml2.cpp HEADERS .)

include(codecs.cmake)
include(letters.cmake)
include(sdl.cmake)

if(TWO_SWORDS_UPNP)
    file(STRINGS "${TWO_SWORDS_SOURCES}/miniupnpc/VERSION" MINIUPNPC_VERSION)
    configure_file("${TWO_SWORDS_SOURCES}/miniupnpc/miniupnpcstrings.h.cmake" "${made}/miniupnpcstrings.h")
    file(CREATE_LINK "${TWO_SWORDS_SOURCES}/miniupnpc/include" "${made}/miniupnpc" SYMBOLIC)
    from_source(PkgConfig::miniupnpc miniupnpc FILES src/*.c HEADERS include LINKS ws2_32 iphlpapi
                EXCEPT "test[a-z_]*|listdevices|minihttptestserver|miniupnpcmodule|minixmlvalid|upnpc")
    target_compile_definitions(miniupnpc PUBLIC MINIUPNP_STATICLIB)
endif()
