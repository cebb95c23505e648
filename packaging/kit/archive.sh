#!/usr/bin/env bash
# Packs the C library for every desktop system, with its header, the C# binding and the runtime's source, and tests
# whatever of it can run here.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"
work=$root/build/kit

build() {
  cmake -S runtime -B "$work/$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DSIGHTLINE_BULLET=OFF \
    -DCMAKE_PLATFORM_NO_VERSIONED_SONAME=ON -DCMAKE_SHARED_LINKER_FLAGS=-s "${@:2}" >&2
  cmake --build "$work/$1" --parallel "$(nproc)" --target sightline_c sightline_c_static >&2
}

build_with_zig() {
  ZIG_GLOBAL_CACHE_DIR=$work/$1/zig build "$@" --toolchain "$root/packaging/kit/zig.cmake" -DZIG="$zig" -DZIG_TARGET="$1"
}

# The static library takes in what it uses of Zig's C++ library, and hides that, so it suits a game with either one.
add_linux() {
  local target=$1-linux-gnu.2.17 place=$kit/linux-$1
  local built=$work/$target
  # Zig's libraries leave their destructors registered when they are unloaded, so this one stays loaded.
  build_with_zig "$target" -DCMAKE_SHARED_LINKER_FLAGS="-s -Wl,-z,nodelete"
  mkdir "$place"
  cp "$built/c/libsightline_c.so" "$place"
  "$zig" ld.lld --relocatable --force-group-allocation --strip-debug -o "$built/sightline.o" \
    --whole-archive "$built/c/libsightline_c_static.a" --no-whole-archive "$built"/zig/o/*/lib{c++,c++abi,unwind}.a
  llvm-objcopy-19 --wildcard --keep-global-symbol 'sightline_*' "$built/sightline.o"
  llvm-ar-19 rcs "$place/libsightline_c_static.a" "$built/sightline.o"
}

add_macos() {
  mkdir "$kit/macos"
  for target in {aarch64,x86_64}-macos.11.0; do
    build_with_zig "$target" -DCMAKE_INSTALL_NAME_DIR=@rpath -DCMAKE_BUILD_WITH_INSTALL_NAME_DIR=ON
  done
  for name in libsightline_c.dylib libsightline_c_static.a; do
    llvm-lipo-19 -create "$work"/*-macos.11.0/c/"$name" -output "$kit/macos/$name"
  done
}

add_windows() {
  local place=$kit/windows-x86_64
  build windows --toolchain "$root/runtime/cmake/mingw.cmake"
  mkdir "$place"
  cp "$work"/windows/c/{sightline_c.dll,libsightline_c_static.a} "$place"
  # An import library in Microsoft's format.
  {
    echo EXPORTS
    llvm-readobj-19 --coff-exports "$place/sightline_c.dll" | sed -n 's/^ *Name: //p'
  } >"$work/windows/exports.def"
  llvm-dlltool-19 -m i386:x86-64 -D sightline_c.dll -d "$work/windows/exports.def" -l "$place/sightline_c.lib"
}

scripts/install-packages kit arm64 csharp windows
zig=$(scripts/conda-program zig=0.15 bin/zig version)
kit=$(stage "sightline-$(version)-runtime")
add_linux x86_64
add_linux aarch64
add_macos
add_windows

cp --recursive runtime/csharp "$kit"
install -D -m 644 runtime/c/include/sightline.h "$kit/include/sightline.h"
mkdir "$kit/source" "$kit/licences"
git -C runtime ls-files -z ':!godot' ':!web' | tar --create --directory runtime --null --files-from - |
  tar --extract --directory "$kit/source"
cp --recursive docs "$kit/manual"
cp packaging/kit/README.md LICENSE "$kit"
add_licences "$kit/licences" gcc-mingw-w64-base libglm-dev mingw-w64-common
cp "$("$zig" env | sed -nE 's/.*\.lib_dir = "(.*)".*/\1/p')/libcxx/LICENSE.TXT" "$kit/licences/libc++"
packaging/kit/test.sh "$kit" >&2
pack "$kit" zip
