#!/usr/bin/env bash
# What the scripts say on Fedora and on Arch, with stand-ins for their package managers that have only CMake installed.
set -euo pipefail
source scripts/build.sh

tools=$(mktemp -d)
trap 'rm -r "$tools"' EXIT
ln -s "$(command -v awk)" "$(command -v dirname)" "$tools"

# shellcheck disable=SC2317 # need calls them.
{
    said_on_fedora() (
        dnf() { false; }
        rpm() { [[ ${*: -1} == cmake ]]; }
        PATH=$tools "$@" 2>&1
    )
    said_on_arch() (
        pacman() { [[ ${*: -1} == cmake ]]; }
        PATH=$tools "$@" 2>&1
    )
}

trap 'echo "Failed: $BASH_COMMAND" >&2' ERR
[[ $(said_on_fedora need g++ cmake libsdl2-ttf-dev tiled) == *"sudo dnf install gcc-c++ SDL2_ttf-devel tiled" ]]
[[ $(said_on_arch need g++ cmake libsdl2-ttf-dev tiled) == *"sudo pacman -S --needed gcc sdl2_ttf tiled" ]]
[[ -z $(said_on_fedora need cmake)$(said_on_arch need cmake) ]]
for package in "${game_packages[@]}" "${test_packages[@]}"; do
    grep -qF "$package " scripts/package-names.txt
done
