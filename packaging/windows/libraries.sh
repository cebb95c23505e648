#!/usr/bin/env bash
# Cross-builds the editor's libraries from Debian's source packages into build/windows-libraries/prefix. A finished
# library is skipped, and one that was interrupted goes on where it stopped. To build one again, remove it from
# prefix/licences.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
work=$root/build/windows-libraries
prefix=$work/prefix

# Lists of its own leave the system's apt as it is, and need no root.
apt_here() {
  apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
  mkdir -p "$work/apt/lists/partial"
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $("$root/scripts/debian-mirror") bookworm main" \
    >"$work/apt/sources.list"
  apt_here update
}

unpack() {
  local package=$1
  [[ -d $work/sources/$package ]] && return
  list_sources
  rm -rf "$work/downloads" "$work/sources/$package.part"
  mkdir -p "$work/downloads" "$work/sources"
  (cd "$work/downloads" && apt_here source --download-only --only-source "$package")
  dpkg-source -q --no-copy --extract "$work/downloads/$package"_*.dsc "$work/sources/$package.part" >/dev/null
  mv "$work/sources/$package.part" "$work/sources/$package"
}

# The first argument names a source package, and the rest are options for CMake. Where `parts` names some of its
# folders, only those are built.
build() {
  local package=$1
  [[ -f $prefix/licences/$package ]] && return
  echo "Building $package for Windows" >&2
  unpack "$package"
  cmake -S "$work/sources/$package" -B "$work/objects/$package" -G Ninja --log-level=WARNING -Wno-dev \
    --toolchain "$root/packaging/windows/toolchain.cmake" --install-prefix "$prefix" -DCMAKE_BUILD_TYPE=Release "${@:2}" >&2
  for part in ${parts:-.}; do
    cmake --build "$work/objects/$package" --parallel "$(nproc)" --target "$part/all" >&2
    cmake --install "$work/objects/$package/$part" --strip >/dev/null
  done
  # What one part needs of another is told by files of the top folder's own.
  [[ -z ${parts:-} ]] || cmake -DCMAKE_INSTALL_LOCAL_ONLY=ON -P "$work/objects/$package/cmake_install.cmake" >/dev/null
  rm -rf "$work/objects/$package"
  # The licence goes in last, and so marks the library as finished.
  install -D -m 644 "$work/sources/$package/debian/copyright" "$prefix/licences/$package"
}

# Like the editor, Qt is optimised lightly, which halves the time of its build.
build_qt() {
  build "$@" -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG -w" \
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
}

build_qt qt6-base -DFEATURE_{dbus,pkg_config,printsupport,sql,tabletevent,vulkan,xml}=OFF \
  -DFEATURE_{dtls,freetype,ftp,http,networkdiskcache,networklistmanager,schannel,socks5,ssl,system_zlib}=OFF
build_qt qt6-imageformats -DFEATURE_{jasper,mng,tiff}=OFF
parts="src/core src/render src/plugins/renderers" build_qt qt6-3d -DFEATURE_qt3d_{animation,assimp,rhi_renderer}=OFF

build bullet -DBUILD_{BULLET2_DEMOS,BULLET3,CPU_DEMOS,EXTRAS,OPENGL3_DEMOS,UNIT_TESTS}=OFF -DINSTALL_LIBS=ON \
  -DCMAKE_DISABLE_FIND_PACKAGE_OpenGL=ON
build draco
build fmtlib -DFMT_DOC=OFF -DFMT_TEST=OFF
build libsdl2 -DSDL_{AUDIO,OPENGL,OPENGLES,RENDER,SHARED,TEST,VULKAN}=OFF
build meshoptimizer

# These are headers alone, and the same on every platform.
for package in libcereal-dev libcli11-dev libglm-dev libtinygltf-dev nlohmann-json3-dev; do
  dpkg --listfiles "$package" | sed -nE 's,^/usr/((include|share/cmake)/.+),\1,p' |
    tar --create --directory /usr --no-recursion --files-from - | tar --extract --directory "$prefix"
done
