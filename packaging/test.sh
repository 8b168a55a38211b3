#!/usr/bin/env bash
# Installs what is missing, builds everything and runs every test. Arguments go to ctest, such as `-R unity`.
set -euo pipefail
source "$(dirname "$0")/prepare.sh"

install_packages run test
install_gltf_validator
for toolchain in emscripten dotnet windows; do
    install_toolchain $toolchain || echo "The tests that need the toolchain '$toolchain' will be skipped." >&2
done
build -DESCARP_BUILD_TESTS=ON -DESCARP_WARNINGS_AS_ERRORS="${ESCARP_WARNINGS_AS_ERRORS:-OFF}"
if [ -n "${ESCARP_CORPUS:-}" ]; then
    ESCARP_CORPUS=$(realpath "$ESCARP_CORPUS")
else
    echo "ESCARP_CORPUS is not set, so the tests on public level files will be skipped." >&2
fi
cd "$root"
as_caller ctest --preset release "$@"
