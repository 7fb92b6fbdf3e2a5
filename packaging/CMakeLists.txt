# What `cmake --install` lays out, and the packages that CPack makes of it. No file in the tree names its own place.

set_property(TARGET two-swords PROPERTY INSTALL_RPATH "$ORIGIN/../lib/two-swords") # Where the tarball has libraries.
install(TARGETS two-swords)
install(DIRECTORY ../assets ../levels DESTINATION "${game_files}"
        REGEX "/assets/source$" EXCLUDE
        PATTERN "*.tiled-*" EXCLUDE)

# Tiled's commands run the program, which is somewhere else once it is installed. Its path is relative to their
# working folder, since Tiled misquotes a command that starts with %projectpath if that has a space in it.
set(tiled_project "${PROJECT_SOURCE_DIR}/levels/two-swords.tiled-project")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${tiled_project}")
file(RELATIVE_PATH program_from_levels "${CMAKE_INSTALL_FULL_DATADIR}/games/two-swords/levels"
     "${CMAKE_INSTALL_FULL_BINDIR}/two-swords")
file(READ "${tiled_project}" text)
string(REGEX REPLACE [["command": "[^"]*"]] "\"command\": \"${program_from_levels}\"" text "${text}")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/two-swords.tiled-project" "${text}")
# Tiled 1.8 opens a project at its start only through a session, which it could not write in a read-only tree.
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/two-swords.tiled-project" two-swords.tiled-session
        DESTINATION "${game_files}/levels")

# Laid out as in the source tree, so that their links hold.
install(FILES ../README.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)

install(FILES two-swords.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES two-swords.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
install(FILES two_swords.game.two_swords.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/metainfo")
install(DIRECTORY icons/ DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "^${PROJECT_SOURCE_DIR}/build")
set(CPACK_STRIP_FILES ON)
string(TOLOWER "two-swords-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The Two Swords developers" CACHE STRING "The .deb's maintainer, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "split-screen duel of swords, bombs and fairies")
set(CPACK_PACKAGE_DESCRIPTION_FILE "${CMAKE_CURRENT_SOURCE_DIR}/debian/description")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/debian/finish.cmake"
                            "${CMAKE_CURRENT_SOURCE_DIR}/linux/finish_tarball.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core) # For letters that the game's own font lacks.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, tiled")
include(CPack)
