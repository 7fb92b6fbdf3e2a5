# The program: where it starts on each system, and how it is linked there.

add_executable(two-swords)
target_link_libraries(two-swords PRIVATE ts_app)

if(EMSCRIPTEN)
    target_sources(two-swords PRIVATE src/entry/web.cpp)
    set(page_calls "${PROJECT_SOURCE_DIR}/packaging/web/page_calls.js")
    set(called_by_sdl autoResumeAudioContext,createContext,dynCall,stringToUTF8)
    set_property(TARGET two-swords PROPERTY LINK_DEPENDS "${page_calls}")
    target_link_options(two-swords PRIVATE -O2 -Wno-version-check --no-entry "--js-library=${page_calls}" -lidbfs.js
        -sMODULARIZE -sEXPORT_NAME=loadTwoSwords -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
        -sFORCE_FILESYSTEM "-sEXPORTED_RUNTIME_METHODS=${called_by_sdl},ccall,FS,IDBFS"
        -sEXPORTED_FUNCTIONS=_game_start,_game_frame,_game_take_file,_game_save,_game_verify,_malloc,_free)
else()
    target_sources(two-swords PRIVATE src/entry/main.cpp)
    target_link_libraries(two-swords PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)
endif()

if(WIN32)
    enable_language(RC)
    set(resources "${PROJECT_SOURCE_DIR}/packaging/windows")
    configure_file("${resources}/two-swords.rc.in" two-swords.rc)
    target_sources(two-swords PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/two-swords.rc")
    set_property(TARGET two-swords PROPERTY WIN32_EXECUTABLE ON)
    target_link_options(two-swords PRIVATE -static -s)
endif()
