# shellcheck shell=bash
# Sourced by the scripts that make packages: fetches libraries' sources from Debian, and gathers their licences.

source scripts/packages.sh

sources=$PWD/build-sources

# fetch_sources NAME...: unpacks those source packages, of this system's own release, in $sources/NAME. The list that
# apt needs for it is kept there too, so the system's own lists stay as they are.
fetch_sources() {
    local name missing=() release
    for name in "$@"; do [[ -d $sources/$name ]] || missing+=("$name"); done
    ((${#missing[@]})) || return 0
    need dpkg-dev
    echo "Fetching the sources of ${missing[*]}" >&2

    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    mkdir -p "$sources/apt/lists/partial"
    # shellcheck disable=SC2016 # apt fills these in.
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Release: $release" | sort -u >"$sources/apt/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$sources/apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$sources/apt/lists" -o "Dir::Cache=$sources/apt" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update >&2
    for name in "${missing[@]}"; do
        rm -rf "$sources/apt/fetched"
        mkdir "$sources/apt/fetched"
        (cd "$sources/apt/fetched" && "${apt[@]}" source --only-source "$name" >/dev/null)
        mv "$sources"/apt/fetched/*/ "$sources/$name"
    done
}

# add_licence FOLDER NAME FILE: Debian's accounts of a licence may point to its whole text, which then goes along.
add_licence() {
    local folder=$1 text
    install -D -m 644 "$3" "$folder/$2.txt"
    while read -r text; do
        install -D -m 644 "$text" "$folder/common-licenses/${text##*/}.txt"
    done < <(grep -oE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$3")
}

# add_source_licences FOLDER NAME..., of what fetch_sources has fetched.
add_source_licences() {
    local name
    for name in "${@:2}"; do add_licence "$1" "$name" "$sources/$name/debian/copyright"; done
}

# add_installed_licences FOLDER PACKAGE...
add_installed_licences() {
    local package
    for package in "${@:2}"; do add_licence "$1" "${package%-dev}" "/usr/share/doc/$package/copyright"; done
}
