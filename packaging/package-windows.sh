#!/usr/bin/env bash
# package-windows.sh [--test [CTEST_ARGUMENT...]] cross-builds Qt, the other libraries and Escarp with mingw-w64, and
# puts a self-contained zip in build/windows/escarp/packages. With --test it then runs the tests under Wine.
# An interrupted run continues where it stopped. ESCARP_WINDOWS_BUILD replaces build/windows.
set -euo pipefail
source "$(dirname "$0")/prepare.sh"
source "$root/packaging/windows/steps.sh"
source "$root/packaging/windows/libraries.sh"
source "$root/packaging/windows/qt.sh"

case ${1:-} in
"") builds_tests=OFF ;;
--test) builds_tests=ON ;;
*) echo "Usage: $0 [--test [CTEST_ARGUMENT...]]" >&2 && exit 2 ;;
esac

install_packages run package-windows
install_toolchain windows
build_qt # First, or Quick 3D would take the header of zlib for that of the copy inside Qt.
build_libraries

build_directory=$work_directory/escarp
cmake -S "$root" --preset release -B "$build_directory" --log-level=WARNING "${cross_options[@]}" "${qt_host_options[@]}" \
    -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DESCARP_BUILD_TESTS=$builds_tests
cmake --build "$build_directory" --parallel "$(nproc)"
# The npm package is the same for every system. package.sh builds it.
find "$root/build/release/packages" -maxdepth 1 -name 'escarp-*.tgz' -exec install -D -t "$build_directory/packages" {} + ||
    echo "Skipped: the npm package. Run packaging/package.sh first to include it." >&2
cpack --config "$build_directory/CPackConfig.cmake"
rm -r "$build_directory/packages/_CPack_Packages"

if [ $builds_tests = ON ]; then
    install_packages test
    configure_wine "$work_directory/wine"
    export LANG=C.UTF-8 # Wine converts file names with the locale.
    export WINEQT_FORCE_STDERR_LOGGING=1 # Or QtTest reports to the debugger. Wine drops a plain QT_ variable.
    export WINEPATH="Z:$prefix/bin;Z:$toolchains/windows/x86_64-w64-mingw32/lib"
    export ESCARP_CORPUS=${ESCARP_CORPUS:+Z:$(realpath "$ESCARP_CORPUS")}
    # Wine's desktop process outlives each test, and stays on the display where it started.
    xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24" \
        bash -c 'source "$0" && start_wine_server && ctest "$@"' "$root/packaging/prepare.sh" \
        --test-dir "$build_directory" --output-on-failure --timeout 1800 "${@:2}"
fi
