# Provides zstd::libzstd_shared. Some systems ship zstd with a pkg-config file and no CMake package.
find_package(zstd CONFIG QUIET)
if(NOT TARGET zstd::libzstd_shared)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(libzstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
    add_library(zstd::libzstd_shared ALIAS PkgConfig::libzstd)
endif()
