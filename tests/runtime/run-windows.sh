#!/usr/bin/env bash
# run-windows.sh DIRECTORY: the conformance runner for escarp.dll. Builds the DLL, and runs conformance_runner.c in Wine.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"

mingw=$toolchains/windows/bin/x86_64-w64-mingw32
if [ ! -x "$mingw-g++" ] || ! command -v wine >/dev/null; then
    echo "Skipped: escarp.dll needs Wine, and the toolchain 'windows' in $toolchains."
    [ -n "${ESCARP_REQUIRE_TOOLCHAINS:-}" ] && exit 1
    exit 77
fi

"$root/packaging/build-windows-runtime.sh"
cd "$root/build/windows-runtime"
cp escarp/bin/escarp.dll .
"$mingw-gcc" -I "$root" "$root/tests/runtime/conformance_runner.c" -L escarp/lib -lescarp -o runner.exe
configure_wine "$PWD/wine"
exec env -u DISPLAY wine runner.exe "Z:$1"
