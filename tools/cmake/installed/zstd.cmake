# Provides Zstd::zstd. Some systems ship zstd with a pkg-config file and no CMake package.
pkg_check_modules(libzstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
add_library(Zstd::zstd ALIAS PkgConfig::libzstd)
