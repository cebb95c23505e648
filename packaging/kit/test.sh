#!/usr/bin/env bash
# Builds the C and C# test games against the kit that the argument names, with other compilers than made it, and runs
# them: here, under qemu and under Wine.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
kit=$(realpath "$1")
rig=$root/tests/version1/town.rig.json
game=(-std=c99 -I "$kit/include" "$root/tests/version1/game.c")
work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The arguments are the processor, and what runs its programs.
test_linux() {
  local place=$kit/linux-$1
  for library in libsightline_c.so libsightline_c_static.a; do
    "$1-linux-gnu-gcc" "${game[@]}" "$place/$library" -lm -Wl,-rpath,"$place" -o game
    "${@:2}" ./game "$rig"
  done
  newest=$(llvm-objdump-19 -T "$place/libsightline_c.so" | grep -o 'GLIBC_[0-9.]*' | sort --version-sort | tail -1)
  printf '%s\nGLIBC_2.17\n' "$newest" | sort --version-sort --check
}

test_linux x86_64 env
test_linux aarch64 qemu-aarch64 -L /usr/aarch64-linux-gnu

for program in "$root/tests/version1/Game.cs" "$root/tests/runtime/Binding.cs"; do
  mcs -warnaserror -out:Test.exe "$program" "$kit"/csharp/*.cs
  LD_LIBRARY_PATH=$kit/linux-x86_64 mono Test.exe "$rig"
done

cp "$kit/windows-x86_64/sightline_c.dll" .
for library in sightline_c.lib libsightline_c_static.a; do
  x86_64-w64-mingw32-gcc-posix "${game[@]}" "$kit/windows-x86_64/$library" -static -lstdc++ -o game.exe
  "$root/scripts/wine" game.exe "$rig"
done
echo "The kit passed on Linux, and under qemu and Wine. Its macOS libraries were not run."
