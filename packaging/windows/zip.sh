#!/usr/bin/env bash
# Packs the editor for Windows, as one folder that runs where it is unpacked.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

addon=$(packaging/godot.sh)
packaging/windows/build.sh build/windows-release
folder=$(stage "sightline-$(version)-windows")
cmake --install build/windows-release --prefix "$folder" --component editor --strip >/dev/null
mv "$folder"/bin/* "$folder"
rmdir "$folder/bin"
packaging/windows/add_dlls.sh "$folder"
cp "$addon" build/windows-release/sightline.ico "$folder"
cp LICENSE "$folder/licences/sightline"
cp build/windows-libraries/prefix/licences/* "$folder/licences"
add_licences "$folder/licences" gcc-mingw-w64-base mingw-w64-common
pack "$folder" zip
