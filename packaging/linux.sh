#!/usr/bin/env bash
# Packs the editor with the libraries that a Linux desktop may lack.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

# Every desktop has these, and its graphics driver needs its own, which may be newer than ours.
desktops_own='^(ld-linux|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|GL|GLX|GLdispatch|EGL|X11|X11-xcb|Xau|Xdmcp|Xext|xcb'
desktops_own+='|drm|gbm|expat|fontconfig|freetype|z|zstd|wayland-(client|server)|xcb-(dri[23]|glx|randr|shm|sync|xfixes))\.so)'
plugins=(imageformats/libq{gif,jpeg,tga,tiff,webp}.so platforminputcontexts platforms/libq{xcb,wayland-*}.so
  platformthemes/libqxdgdesktopportal.so renderers/libopenglrenderer.so wayland-decoration-client
  wayland-graphics-integration-client/libqt-plugin-wayland-egl.so wayland-shell-integration/libxdg-shell.so
  xcbglintegrations)

# Copies in what a file needs, and has it look there.
bring_libraries() {
  local name from
  for name in $(patchelf --print-needed "$1"); do
    [[ $name =~ $desktops_own || -f $folder/lib/$name ]] && continue
    from=$(ldd "$1" | awk -v name="$name" '$1 == name { print $3 }')
    cp --dereference "$from" "$folder/lib/$name"
    add_licences "$licences" "$(dpkg --search "*/$(basename "$(realpath "$from")")" | sed -n '1s/:.*//p')"
    bring_libraries "$folder/lib/$name"
  done
  patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to "$(dirname "$1")" "$folder/lib")" "$1"
}

build_for_linux
folder=$(stage "sightline-$(version)-linux")
licences=$folder/share/sightline/licences
cmake --install build/release --prefix "$folder" --component editor --strip >/dev/null
mkdir "$folder/lib" "$folder/plugins"
(
  cd "$(qtpaths6 --plugin-dir)"
  # shellcheck disable=SC2068 # Some are patterns.
  cp --recursive --parents ${plugins[@]} "$folder/plugins"
)
add_licences "$licences" qt6-image-formats-plugins qt6-qpa-plugins qt6-wayland qt6-xdgdesktopportal-platformtheme
mapfile -t files < <(find "$folder/bin" "$folder/plugins" -type f)
for file in "${files[@]}"; do
  bring_libraries "$file"
done
printf '[Paths]\nPrefix = ..\nPlugins = plugins\n' >"$folder/bin/qt.conf"
ln -s bin/sightline "$folder/sightline"
pack "$folder" tar.xz
