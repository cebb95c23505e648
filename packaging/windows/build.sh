#!/usr/bin/env bash
# Cross-builds the editor and the command line into build/windows-editor/bin, with the DLLs that they need. Arguments are
# options for CMake.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

scripts/install-packages package windows
packaging/windows/libraries.sh
cmake -S . -B build/windows-editor -G Ninja --log-level=WARNING --toolchain "$root/packaging/windows/toolchain.cmake" "$@" >&2
cmake --build build/windows-editor --parallel "$(nproc)" >&2
packaging/windows/add_dlls.sh build/windows-editor/bin
