# Run by CPack on the tree that it is about to pack: adds what Debian's policy asks of a package.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
set(docs "${share}/doc/two-swords")
file(RENAME "${docs}/LICENSE" "${docs}/copyright")
file(CREATE_LINK copyright "${docs}/LICENSE" SYMBOLIC)

set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${docs}/changelog" "two-swords (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. The changes are in the source repository's log.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
execute_process(COMMAND gzip -9n "${docs}/changelog" "${share}/man/man6/two-swords.6" COMMAND_ERROR_IS_FATAL ANY)

file(COPY "${CMAKE_CURRENT_LIST_DIR}/lintian-overrides" DESTINATION "${share}/lintian/overrides" NO_SOURCE_PERMISSIONS)
file(RENAME "${share}/lintian/overrides/lintian-overrides" "${share}/lintian/overrides/two-swords")
