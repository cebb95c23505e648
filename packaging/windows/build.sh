#!/usr/bin/env bash
# Cross-builds the editor and the command line with the DLLs that they need. The first argument is the folder to build
# in, and the rest are options for CMake.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

scripts/install-packages package windows
packaging/windows/libraries.sh
cmake -S . -B "$1" -G Ninja --log-level=WARNING --toolchain "$root/packaging/windows/toolchain.cmake" "${@:2}" >&2
cmake --build "$1" --parallel "$(nproc)" >&2
packaging/windows/add_dlls.sh "$1/bin"
