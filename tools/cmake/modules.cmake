# add_module(NAME DEPENDENCY...): the library ts_NAME, from everything in src/NAME. The headers there are its own,
# and those in include/two_swords/NAME are for other modules.
function(add_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/src/platform/(${other_systems})/")
    add_library(ts_${name} STATIC ${sources})
    target_include_directories(ts_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include"
                               PRIVATE "${PROJECT_SOURCE_DIR}/src/${name}")
    target_link_libraries(ts_${name} PUBLIC ${ARGN})
    set_property(GLOBAL APPEND PROPERTY TWO_SWORDS_MODULES ${name})
endfunction()
