# What depends on the system that the game is built for: where its libraries come from, which folders of src/platform
# are left out, and what the rest of that module links.

if(EMSCRIPTEN)
    set(other_systems "unix|windows")
    set(TWO_SWORDS_UPNP OFF)
    set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
    add_compile_definitions(ASIO_DISABLE_THREADS) # The sockets compile, but nothing leads to them.
    add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
    add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
elseif(WIN32)
    set(other_systems "posix|unix|web")
    set(system_libraries ole32 oleaut32 uuid ws2_32 mswsock)
else()
    set(other_systems "web|windows")
    find_package(Threads REQUIRED)
    set(system_libraries Threads::Threads Fontconfig::Fontconfig Iconv::Iconv)
endif()

if(EMSCRIPTEN OR WIN32)
    add_subdirectory(tools/cmake/from_source libraries)
else()
    include(tools/cmake/installed/libraries.cmake)
endif()

if(WIN32)
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX NOGDI)
    add_compile_options(-Wa,-mbig-obj) # A module compiled as one file has more sections than the usual format can hold.
endif()
