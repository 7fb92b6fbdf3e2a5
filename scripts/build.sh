# shellcheck shell=bash
# Sourced by the other scripts, from the top of the source tree: installs what a build needs, and builds.

source scripts/packages.sh

game_packages=(g++ cmake ninja-build pkgconf libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev
    libtinyxml2-dev libcli11-dev libfmt-dev nlohmann-json3-dev zlib1g-dev libzstd-dev libboost-dev libjpeg-dev
    libpng-dev libwebp-dev libgif-dev libminizip-dev libfontconfig-dev libfribidi-dev libharfbuzz-dev libasio-dev
    libminiupnpc-dev)
test_packages=(catch2 librapidcheck-dev fonts-dejavu-core python3)

need_for_game() { need "${game_packages[@]}"; }
need_for_tests() { need "${game_packages[@]}" "${test_packages[@]}"; }

# configure FOLDER [CMAKE OPTION...]. A unity build compiles each module as one file, which is several times quicker.
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
    cmake -S . -B "$folder" "${generator[@]}" -DCMAKE_UNITY_BUILD=ON --log-level=WARNING "$@" >/dev/null
}

# build FOLDER [TARGET...]. Its output goes to standard error, leaving standard output to the game.
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" ${1:+--target "$@"} >&2
}

# build_optimised TARGET: installs what is missing, and builds that program in build/.
build_optimised() {
    need_for_game
    configure build -DCMAKE_BUILD_TYPE=Release
    build build "$1"
}
