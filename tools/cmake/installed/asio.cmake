# Provides Asio::asio, which is headers alone and ships with no CMake package.
find_path(ASIO_INCLUDE_DIR asio/io_context.hpp REQUIRED)
add_library(Asio::asio INTERFACE IMPORTED)
set_target_properties(Asio::asio PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${ASIO_INCLUDE_DIR}")
