#!/usr/bin/env bash
# Installs what is missing, builds the programs, and puts a .deb, a self-contained archive and the packages of the
# runtime in build/release/packages.
set -euo pipefail
source "$(dirname "$0")/prepare.sh"

install_packages run package
install_toolchain emscripten || echo "Skipped: the npm package." >&2
build -DESCARP_BUILD_TESTS=OFF
as_caller cpack --config "$root/build/release/CPackConfig.cmake"
rm -r "$root/build/release/packages/_CPack_Packages"

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$root/build/release/CMakeCache.txt")
windows_library=
if install_toolchain windows; then
    "$root/packaging/build-windows-runtime.sh"
    windows_library=$root/build/windows-runtime/escarp/bin/escarp.dll
    as_caller cp "$root/LICENSE" "$root/build/windows-runtime/escarp"
    as_caller cmake -E chdir "$root/build/windows-runtime" \
        cmake -E tar cf "$root/build/release/packages/escarp-runtime-$version-windows-x86_64.zip" --format=zip escarp
else
    echo "Skipped: escarp.dll, the runtime for Windows." >&2
fi
as_caller cmake -DVERSION="$version" -DLINUX_LIBRARY="$root/build/release/lib/libescarp.so" \
    -DWINDOWS_LIBRARY="$windows_library" -DOUTPUT_DIRECTORY="$root/build/release/packages" \
    -P "$root/runtime/csharp/package.cmake"
