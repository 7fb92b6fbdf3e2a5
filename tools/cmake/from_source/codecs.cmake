# Compression and pictures.

from_source(ZLIB::ZLIB zlib FILES *.c EXCEPT "gz[a-z]*" HEADERS .)
from_source(PkgConfig::minizip zlib/contrib/minizip FILES ioapi.c unzip.c zip.c HEADERS . LINKS ZLIB::ZLIB
            DEFINES USE_FILE32API) # The game opens no file through it.
from_source(Zstd::zstd libzstd/lib FILES common/*.c compress/*.c decompress/*.c HEADERS .
            DEFINES ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INLINE ZSTD_NO_TRACE)

from_source(GIF::GIF giflib FILES dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c
            HEADERS .)

configure_file("${TWO_SWORDS_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt" "${made}/pnglibconf.h" COPYONLY)
from_source(PNG::PNG libpng1.6 FILES png*.c EXCEPT pngtest HEADERS . LINKS ZLIB::ZLIB)

from_source(WebP::webp libwebp FILES src/dec/*.c src/dsp/*.c src/utils/*.c HEADERS src .
            EXCEPT "([a-z_]*_)?(enc|cost|ssim)(_[a-z0-9_]*)?|[a-z0-9_]*_(mips|msa|neon)[a-z0-9_]*")

# As its own build would fill these in, without the code that needs an assembler.
function(configure_jpeg)
    set(JPEG_LIB_VERSION 62)
    set(VERSION 2.1.5)
    set(LIBJPEG_TURBO_VERSION_NUMBER 2001005)
    set(BITS_IN_JSAMPLE 8)
    set(D_ARITH_CODING_SUPPORTED 1)
    set(MEM_SRCDST_SUPPORTED 1)
    set(INLINE inline)
    set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
    foreach(header jconfig.h jconfigint.h jversion.h)
        configure_file("${TWO_SWORDS_SOURCES}/libjpeg-turbo/${header}.in" "${made}/${header}")
    endforeach()
endfunction()
configure_jpeg()
from_source(JPEG::JPEG libjpeg-turbo HEADERS . FILES j*.c
            EXCEPT "j[a-z]*(ext|565|-tj)|jcarith|jcstest|jpegtran|jstdhuff") # Parts of other files, and tools.
