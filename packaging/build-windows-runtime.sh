#!/usr/bin/env bash
# Cross-compiles escarp.dll with mingw-w64, and installs it with its header and import library in
# build/windows-runtime/escarp. Needs the toolchain `windows`: see install_toolchain in prepare.sh.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

build_directory=$root/build/windows-runtime
compiler=$toolchains/windows/bin/x86_64-w64-mingw32-g++
if [ ! -x "$compiler" ]; then
    echo "The toolchain 'windows' is not in $toolchains." >&2
    exit 1
fi

PATH=$PATH:$toolchains/windows/bin

# Of the host's packages, only the headers of nlohmann_json are used.
as_caller mkdir -p "$build_directory/prefix"/{include,share/cmake}
as_caller cp -ru /usr/include/nlohmann "$build_directory/prefix/include"
as_caller cp -ru /usr/share/cmake/nlohmann_json "$build_directory/prefix/share/cmake"
as_caller cmake -S "$root" --preset release -B "$build_directory" --log-level=WARNING -DESCARP_LOADER_ONLY=ON \
    --toolchain "$root/packaging/windows/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$build_directory/prefix" \
    -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 >&2
as_caller cmake --build "$build_directory" --target escarp_runtime_shared --parallel "$(nproc)" >&2
as_caller cmake --install "$build_directory" --component runtime --prefix "$build_directory/escarp" >&2

library=$build_directory/escarp/bin/escarp.dll
size=$(stat --format=%s "$library")
if [ "$size" -ge 3000000 ]; then
    echo "escarp.dll is not under 3 MB." >&2
    exit 1
fi
if "${compiler%g++}objdump" -p "$library" | grep 'DLL Name' | grep -viE 'kernel32|msvcrt|api-ms-win-crt' >&2; then
    echo "escarp.dll needs more than the C runtime." >&2
    exit 1
fi
