# shellcheck shell=bash
# Sourced by the scripts beside it and by .ci/run. Sets $root, and defines the steps that they share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Runs a command as the person who called sudo, so that the checkout and their levels do not end up owned by root.
as_caller() {
    if [ "$(id -u)" = 0 ] && [ "${SUDO_USER:-root}" != root ] && runuser -u "$SUDO_USER" -- test -w "$root"; then
        runuser -u "$SUDO_USER" -- "$@"
    else
        "$@"
    fi
}

# install_packages SECTION... installs what those sections of the package list name and this machine lacks.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt, so nothing is installed. See packaging/debian-packages.txt for what is needed." >&2
        return
    fi
    local missing=() package become_root=()
    for package in $(awk -v sections=" $* " '
        /^\[/ { on = index(sections, " " substr($1, 2, length($1) - 2) " "); next }
        on && !/^#/' "$root/packaging/debian-packages.txt"); do
        dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || become_root=(sudo)
    "${become_root[@]}" apt-get update >&2
    "${become_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

toolchains=${ESCARP_TOOLCHAINS:-$root/build/toolchains}

# install_toolchain NAME installs `windows`, `emscripten` or `dotnet` from conda-forge into $toolchains/NAME.
# Debian has none of them in a version for C++23 or current C#. Returns 1 if the toolchain is not available.
install_toolchain() {
    local -A conda_packages=([windows]=gxx_impl_win-64 [emscripten]=emscripten=4.0.9 [dotnet]=dotnet-sdk=10)
    local prefix=$toolchains/$1
    [ ! -e "$prefix/.installed" ] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "The toolchain '$1' is not installed: that needs micromamba on the PATH." >&2
        return 1
    fi
    echo "Installing the toolchain '$1' into $prefix" >&2
    as_caller micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
        "${conda_packages[$1]}" >&2 && as_caller touch "$prefix/.installed"
}

# configure_wine PREFIX_DIRECTORY makes Wine quiet, and keeps it from offering to download Mono and Gecko.
configure_wine() {
    export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
}

# Keeps Wine's services running until the script exits, so that each command does not start them again.
start_wine_server() {
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    trap 'wineserver --kill' EXIT
    wineboot --init
}

# Puts the Khronos glTF validator in build/gltf-validator, where the tests look for it.
install_gltf_validator() {
    local version=2.0.0-dev.3.10 directory=$root/build/gltf-validator
    local node
    node=$(node --print 'parseInt(process.versions.node)' 2>/dev/null) || node=0
    if [ "$node" -lt 26 ]; then
        echo "The tests need Node.js 26 on the PATH, for the glTF validator." >&2
        exit 1
    fi
    grep -qsF "\"version\": \"$version\"" "$directory/node_modules/gltf-validator/package.json" && return
    as_caller npm install --prefix "$directory" --no-package-lock --no-audit --no-fund --ignore-scripts \
        "gltf-validator@$version" >&2
}

# The option that makes Clang use the standard library of the default GCC, where it would take the system's older one.
clang_library_option() {
    echo "--gcc-install-dir=$(realpath "$(dirname "$(c++ -print-libgcc-file-name)")")"
}

# build CMAKE_OPTION... configures and builds build/release.
build() {
    as_caller cmake -S "$root" --preset release --log-level=WARNING "$@" >&2
    as_caller cmake --build "$root/build/release" --parallel "$(nproc)" >&2
}
