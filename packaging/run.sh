#!/usr/bin/env bash
# Installs what is missing, builds the editor and escarp-cli, and starts the editor with the given arguments.
set -euo pipefail
source "$(dirname "$0")/prepare.sh"

install_packages run
build -DESCARP_BUILD_TESTS=OFF
as_caller "$root/build/release/bin/escarp" "$@"
