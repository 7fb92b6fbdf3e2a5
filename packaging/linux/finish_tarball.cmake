# Run by CPack on the installed tree, before it is packed: gives the tarball the libraries that packaging/linux/make has
# gathered, and their licences.
if(NOT CPACK_GENERATOR STREQUAL "DEB" AND EXISTS "${CPACK_TWO_SWORDS_CARRIED}")
    file(COPY "${CPACK_TWO_SWORDS_CARRIED}/libraries/" DESTINATION "${CPACK_TEMPORARY_DIRECTORY}/lib/two-swords")
    file(COPY "${CPACK_TWO_SWORDS_CARRIED}/licences" DESTINATION "${CPACK_TEMPORARY_DIRECTORY}/share/doc/two-swords")
endif()
