# shellcheck shell=bash
# Sourced by the other scripts: installs the packages that they name, as Debian and Ubuntu call them.

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# names_in COLUMN PACKAGE...: what another system calls them, a line each. One that is not in the table keeps its name.
names_in() {
    local package
    for package in "${@:2}"; do
        awk -v name="$package" -v column="$1" '$1 == name { name = $column; exit } END { print name }' \
            "$(dirname "${BASH_SOURCE[0]}")/package-names.txt"
    done
}

# name_missing COMMAND PACKAGE...
name_missing() {
    if (($# > 1)); then printf 'Some packages are missing. If what follows fails, run:\n    sudo %s\n' "$*" >&2; fi
}

install_with_apt() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    # An unreachable extra source fails the update, but need not stop the install.
    as_root apt-get update -qq >&2 || true
    if ! as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >&2; then
        echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
}

# need PACKAGE...: installs those that are missing. Without apt, names them and carries on.
need() {
    local package missing=()
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        install_with_apt "$@"
    elif command -v dnf >/dev/null; then
        for package in $(names_in 2 "$@"); do
            rpm --quiet --query --whatprovides "$package" 2>/dev/null || missing+=("$package")
        done
        name_missing "dnf install" "${missing[@]}"
    elif command -v pacman >/dev/null; then
        for package in $(names_in 3 "$@"); do pacman --deptest "$package" >/dev/null || missing+=("$package"); done
        name_missing "pacman -S --needed" "${missing[@]}"
    else
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
    fi
}
