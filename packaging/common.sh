#!/usr/bin/env bash
# What the packaging scripts share. They source it, and then work from the root of the source.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
packages=$root/build/packages
mkdir -p "$packages"

version() {
  sed -nE 's/.*SIGHTLINE_VERSION ([0-9.]+).*/\1/p' runtime/cmake/version.cmake
}

# In a folder of its own, since one that has held tests checks itself as it runs.
build_for_linux() {
  scripts/install-packages package
  cmake -S . -B build/release -G Ninja --log-level=WARNING >&2
  cmake --build build/release --parallel "$(nproc)" >&2
}

# Prints a new, empty folder of this name, in which to put a package together.
stage() {
  rm -rf "$root/build/staged/$1"
  mkdir -p "$root/build/staged/$1"
  echo "$root/build/staged/$1"
}

# Copies the licences of the Debian packages that follow into a folder. Debian's only name the well-known licences, so
# those go in too.
add_licences() {
  mkdir -p "$1"
  for package in "${@:2}"; do
    cp "/usr/share/doc/$package/copyright" "$1/$package"
  done
  cp --recursive --dereference /usr/share/common-licenses "$1"
}

# Packs a staged folder with this ending, which is zip or tar.xz, and prints where the result is.
pack() {
  local archive
  archive=$packages/$(basename "$1").$2
  rm -f "$archive"
  if [[ $2 == zip ]]; then
    cmake -E chdir "$1/.." cmake -E tar cf "$archive" --format=zip "$(basename "$1")"
  else
    tar --create --auto-compress --owner=0 --group=0 --file "$archive" --directory "$1/.." "$(basename "$1")"
  fi
  echo "$archive"
}
