# Fonts, and the shaping of text.

# Only the fonts that have outlines: TrueType and OpenType.
file(CONFIGURE OUTPUT "${made}/freetype_modules.h" CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
]])
from_source(FreeType::freetype freetype/src HEADERS ../include LINKS ZLIB::ZLIB
            FILES base/ftbase.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c base/ftinit.c base/ftmm.c base/ftstroke.c
                  base/ftsystem.c autofit/autofit.c cff/cff.c gzip/ftgzip.c psaux/psaux.c pshinter/pshinter.c
                  psnames/psnames.c raster/raster.c sfnt/sfnt.c smooth/smooth.c truetype/truetype.c
            DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<freetype_modules.h>")

from_source(Shaping::harfbuzz harfbuzz/src FILES harfbuzz.cc HEADERS . LINKS FreeType::freetype
            DEFINES HAVE_FREETYPE HB_MINI HB_LEAN HB_NO_PRAGMA_GCC_DIAGNOSTIC)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti)

function(configure_fribidi)
    set(FRIBIDI_MAJOR_VERSION 1)
    set(FRIBIDI_MINOR_VERSION 0)
    set(FRIBIDI_MICRO_VERSION 8)
    set(FRIBIDI_INTERFACE_VERSION 4)
    set(SIZEOF_INT 4)
    configure_file("${TWO_SWORDS_SOURCES}/fribidi/lib/fribidi-config.h.in" "${made}/fribidi-config.h")
endfunction()
configure_fribidi()
from_source(Shaping::fribidi fribidi/lib FILES *.c EXCEPT "fribidi-char-sets[a-z0-9-]*|fribidi-deprecated" HEADERS .
            DEFINES HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS=1)
target_compile_definitions(fribidi PUBLIC FRIBIDI_LIB_STATIC)
