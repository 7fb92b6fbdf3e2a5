# SDL2 and its three companions.

if(EMSCRIPTEN)
    # Its ready-made configuration for the browser is chosen by SDL_config.h.
    from_source(SDL2::SDL2 libsdl2/src HEADERS ../include
                FILES *.c */emscripten/*.c atomic/*.c audio/*.c audio/disk/*.c audio/dummy/*.c cpuinfo/*.c events/*.c
                      file/*.c haptic/*.c hidapi/*.c joystick/*.c libm/*.c loadso/dlopen/*.c locale/*.c misc/*.c
                      power/*.c render/*.c render/opengles2/*.c render/software/*.c sensor/*.c sensor/dummy/*.c
                      stdlib/*.c thread/*.c thread/generic/*.c timer/*.c timer/unix/*.c video/*.c video/yuv2rgb/*.c)
else()
    set(SDL_SHARED OFF CACHE BOOL "")
    set(SDL_TEST OFF CACHE BOOL "")
    set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
    add_subdirectory("${TWO_SWORDS_SOURCES}/libsdl2" sdl2 EXCLUDE_FROM_ALL)
endif()

from_source(SDL2_image::SDL2_image libsdl2-image FILES IMG*.c HEADERS . LINKS SDL2::SDL2 JPEG::JPEG PNG::PNG WebP::webp
            DEFINES LOAD_BMP LOAD_GIF LOAD_JPG LOAD_PNG LOAD_WEBP SDL_IMAGE_SAVE_JPG=0)
from_source(SDL2_mixer::SDL2_mixer libsdl2-mixer FILES src/*.c src/codecs/*.c HEADERS include src src/codecs
            LINKS SDL2::SDL2 DEFINES MUSIC_WAV MUSIC_OGG OGG_USE_STB)
from_source(SDL2_ttf::SDL2_ttf libsdl2-ttf FILES SDL_ttf.c HEADERS . LINKS SDL2::SDL2 Shaping::harfbuzz
            DEFINES TTF_USE_HARFBUZZ=1)
