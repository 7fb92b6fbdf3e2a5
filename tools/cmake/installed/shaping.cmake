# Provides Shaping::fribidi and Shaping::harfbuzz. FriBidi has no CMake package, and HarfBuzz's differs between systems.
find_path(fribidi_INCLUDE_DIR fribidi.h PATH_SUFFIXES fribidi REQUIRED)
find_path(harfbuzz_INCLUDE_DIR hb.h PATH_SUFFIXES harfbuzz REQUIRED)
foreach(name fribidi harfbuzz)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    add_library(Shaping::${name} UNKNOWN IMPORTED)
    set_target_properties(Shaping::${name} PROPERTIES IMPORTED_LOCATION "${${name}_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endforeach()
