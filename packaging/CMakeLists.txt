# What `cmake --install` and the packages hold beside the runtime.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
cmake_path(SET own_data NORMALIZE ${CMAKE_INSTALL_BINDIR}/${SIGHTLINE_DATA})
install(TARGETS sightline sightline-cli)
install(DIRECTORY ../resources/samples ../resources/schema DESTINATION ${own_data})
install(DIRECTORY ../docs DESTINATION ${own_data}/manual)
install(FILES ../CHANGELOG.md ../LICENSE ../NOTICES.md ../README.md DESTINATION ${own_data}/manual)
# What is compiled in takes its licence along.
foreach(package bootstrap-icons fonts-inter libcereal-dev libcli11-dev libglm-dev libtinygltf-dev nlohmann-json3-dev
    wayland-protocols)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${own_data}/licences RENAME ${package} OPTIONAL)
endforeach()
if(WIN32)
  return()
endif()

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES sightline.desktop DESTINATION ${data}/applications)
install(FILES sightline.xml DESTINATION ${data}/mime/packages)
install(FILES ../resources/sightline.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ../LICENSE DESTINATION ${data}/doc/sightline RENAME copyright)
install(FILES ../NOTICES.md DESTINATION ${data}/doc/sightline)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sightline)
set(CPACK_PACKAGE_CONTACT "The Sightline project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor and runtime for game cameras")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Level designers place camera zones and shots in a level, play through it,
search it for camera faults, and export a rig. A game runs that rig with the
C++, C or C# runtime, which is included.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Plug-ins are loaded by name, so no linker tells of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1-mesa-dri, qt6-image-formats-plugins, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libbullet-dev")
# debian.sh writes the man pages and the changelog there.
set(CPACK_INSTALLED_DIRECTORIES ${PROJECT_BINARY_DIR}/debian /)
include(CPack)
