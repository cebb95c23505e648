#!/usr/bin/env bash
# Copies the DLLs that the editor needs into the folder that the argument names.
set -euo pipefail
folder=$(realpath "$1")
cd "$(dirname "$0")/../../build/windows-libraries/prefix"

cp bin/Qt6{3DCore,3DRender,Concurrent,Core,Gui,Network,OpenGL,Widgets}.dll "$folder"
for name in libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll; do
  x86_64-w64-mingw32-strip -o "$folder/$name" "$(x86_64-w64-mingw32-g++-posix -print-file-name="$name")"
done
cp --parents plugins/{imageformats/q{gif,jpeg,tga,webp},platforms/qwindows,renderers/openglrenderer}.dll "$folder"
printf '[Paths]\nPlugins = plugins\n' >"$folder/qt.conf"
