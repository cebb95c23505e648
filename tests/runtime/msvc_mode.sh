#!/usr/bin/env bash
# Compiles the runtime with clang as MSVC, with windows.h and Unreal's macros in force. Microsoft's own headers cannot
# be had on Debian, so MinGW's stand in for them, and must be told that the compiler is GCC.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
cd "$root/runtime"

ln -s /usr/include/glm "$work/glm"
library=$(x86_64-w64-mingw32-g++-posix -print-file-name=include/c++)
compile() {
  clang++-22 --driver-mode=cl --target=x86_64-pc-windows-msvc /Zs /std:c++20 /permissive- /EHsc /utf-8 /W4 /WX \
    -Wpedantic -Wgnu -Wmicrosoft -Wno-missing-field-initializers -fgnuc-version=12 /U_MSC_VER /U_MSC_EXTENSIONS \
    /D__{EXCEPTIONS,GXX_RTTI,MINGW32__,MINGW64__,STDC__,STRICT_ANSI__} /D__declspec=__declspec /D_SIZE_T_DEFINED \
    /imsvc"$library" /imsvc"$library/x86_64-w64-mingw32" /imsvc/usr/x86_64-w64-mingw32/include /imsvc"$work" \
    /I. /Iinclude /Ic/include "${@:2}" -- "$1"
}

# The standard library and glm come first, since only our own names are on trial.
list_libraries() {
  grep --no-filename --extended-regexp '^#include <([a-z_]+|glm/.*)>' "$@" | sort --unique
  echo "#include \"$root/tests/runtime/engine_macros.h\""
}

headers=(include/sightline/*.h c/include/*.h)
{
  list_libraries "${headers[@]}"
  printf '#define %s(a, b) @\n' min max
  printf '#include "%s"\n' "${headers[@]}" | grep --invert-match bullet
} >"$work/headers.cpp"
compile "$work/headers.cpp"

for folder in api c collision director engines feed kinds math meshes orbit orbit/states rig shots; do
  {
    list_libraries --recursive --include='*.h' --include='*.cpp' --exclude-dir={bullet,godot,web} .
    printf '#include "%s"\n' "$folder"/*.cpp
  } >"$work/folder.cpp"
  flavour=()
  [[ $folder != c ]] || flavour=(/DSIGHTLINE_CALLERS_MEMORY '/DSIGHTLINE_VERSION=""')
  compile "$work/folder.cpp" "${flavour[@]}"
done
echo "The runtime compiles in clang's MSVC mode."
