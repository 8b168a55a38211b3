# shellcheck shell=bash
# shellcheck disable=SC2154,SC2164 # package-windows.sh sets -e, and the files that it sources first set the variables.
# Sourced after prepare.sh. Defines the resumable steps that cross-build a Debian source package into $prefix.

work_directory=${ESCARP_WINDOWS_BUILD:-$root/build/windows}
prefix=$work_directory/prefix
cross_options=(--toolchain "$root/packaging/windows/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix")
PATH=$PATH:$toolchains/windows/bin

# run_apt ARGUMENT... runs apt-get on a private list of the source repositories that match this system's Debian mirrors.
run_apt() {
    local state=$work_directory/apt
    local options=(-o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$state/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=
        -o "APT::Sandbox::User=$(id -un)" -qq)
    if [ ! -e "$state/updated" ]; then
        mkdir -p "$state/lists/partial"
        # shellcheck disable=SC2016 # The placeholders are apt's.
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' |
            sort -u >"$state/sources.list"
        apt-get "${options[@]}" update
        touch "$state/updated"
    fi
    apt-get "${options[@]}" "$@"
}

# unpack_source PACKAGE unpacks the source package, with Debian's patches, into $work_directory/src/PACKAGE.
unpack_source() (
    mkdir -p "$work_directory/src"
    cd "$work_directory/src"
    [ ! -d "$1" ] || return 0
    run_apt source --download-only --only-source "$1"
    rm -rf "$1.partial"
    dpkg-source --extract --no-check "$1"_*.dsc "$1.partial" >/dev/null # apt has verified the files.
    mv "$1.partial" "$1"
)

# add_notice PACKAGE VERSION COPYRIGHT_FILE records what the zip has to say about a source package.
add_notice() {
    mkdir -p "$prefix/notices"
    { printf 'Source on Debian 12: apt-get source %s=%s\n\n' "$1" "$2" && cat "$3"; } >"$prefix/notices/$1.txt"
}

# build_once PACKAGE COMMAND... unpacks PACKAGE and runs `COMMAND PACKAGE ...`, unless an earlier run completed it.
build_once() {
    local marker=$work_directory/$1.installed
    [ ! -e "$marker" ] || return 0
    echo "Building $1 for Windows" >&2
    unpack_source "$1"
    "$2" "$1" "${@:3}"
    add_notice "$1" "$(dpkg-parsechangelog --file "$work_directory/src/$1/debian/changelog" --show-field Version)" \
        "$work_directory/src/$1/debian/copyright"
    touch "$marker"
}

# build_with_cmake PACKAGE SUBDIRECTORY CMAKE_OPTION... continues where an interrupted build stopped.
build_with_cmake() {
    local build_directory=$work_directory/$1
    [ -e "$build_directory/build.ninja" ] ||
        cmake -S "$work_directory/src/$1/$2" -B "$build_directory" -G Ninja --log-level=WARNING -Wno-author \
            -Wno-deprecated --no-warn-unused-cli "${cross_options[@]}" --install-prefix "$prefix" \
            -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_INSTALL_MESSAGE=NEVER -DBUILD_TESTING=OFF "${@:3}"
    cmake --build "$build_directory" --parallel "$(nproc)"
    cmake --install "$build_directory"
}
