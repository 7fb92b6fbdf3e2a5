# shellcheck shell=bash
# What the packages for Windows and for the browser have in common. Sourced from the top of the source tree.

source scripts/build.sh
source scripts/sources.sh

version=$(sed -n 's/^project(two-swords VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
built_libraries=(fmtlib freetype fribidi giflib harfbuzz libjpeg-turbo libpng1.6 libsdl2 libsdl2-image libsdl2-mixer
    libsdl2-ttf libwebp libzstd tinyxml2 zlib)
header_libraries=(libasio-dev libboost1.74-dev libcli11-dev nlohmann-json3-dev)

# cross_build FOLDER TOOLCHAIN_FILE. More options for CMake may be given in $CMAKE_OPTIONS.
cross_build() {
    local options
    read -ra options <<<"${CMAKE_OPTIONS:-}"
    need cmake ninja-build zip "${header_libraries[@]}"
    fetch_sources "${built_libraries[@]}"
    configure "$1" --toolchain "$2" -DCMAKE_BUILD_TYPE=Release -DTWO_SWORDS_SOURCES="$sources" "${options[@]}"
    build "$1" two-swords
}

# copy_game_files FOLDER
copy_game_files() {
    mkdir -p "$1"
    cp -r assets levels "$1"
    rm -rf "$1/assets/source" "$1"/levels/*.tiled-session
}

# add_library_licences FOLDER
add_library_licences() {
    add_source_licences "$1" "${built_libraries[@]}"
    add_installed_licences "$1" "${header_libraries[@]}"
}

# zip_up FOLDER NAME: all that is in the folder, as build/packages/two-swords-VERSION-NAME.zip.
zip_up() {
    local archive=$PWD/build/packages/two-swords-$version-$2.zip
    rm -f build/packages/two-swords-*-"$2".zip
    (cd "$1" && zip -9 -q -r -X "$archive" .)
    echo "$archive"
}
