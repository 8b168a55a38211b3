#!/usr/bin/env bash
# Builds the core, warnings as errors, with Clang and libc++, which are macOS's tools.
set -euo pipefail
source "$(dirname "$0")/prepare.sh"
install_packages run check-portability
cd "$root"

as_caller cmake --preset release -B build/libc++ --log-level=WARNING -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON \
    -DESCARP_WARNINGS_AS_ERRORS=ON -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DCMAKE_CXX_COMPILER=clang++-22 \
    -DCMAKE_CXX_FLAGS=-stdlib=libc++ >/dev/null
as_caller cmake --build build/libc++ --parallel "$(nproc)"
echo "Clang compiled the core with libc++."
