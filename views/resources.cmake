# Icons, fonts and samples are compiled in, so that the editor looks the same wherever it is unpacked.
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(host_data PATHS /usr/share /usr/local/share NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(SIGHTLINE_ICONS play-fill.svg PATH_SUFFIXES bootstrap-icons/svg ${host_data})
find_path(SIGHTLINE_FONTS Inter-Regular.otf PATH_SUFFIXES fonts/opentype/inter ${host_data})
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources}/icons.txt)
file(STRINGS ${resources}/icons.txt drawings)
list(TRANSFORM drawings REPLACE ".+" "${SIGHTLINE_ICONS}/\\0.svg")
set(drawn ${CMAKE_CURRENT_BINARY_DIR}/icons)
file(MAKE_DIRECTORY ${drawn})
foreach(drawing IN LISTS drawings ITEMS ${resources}/sightline.svg)
  cmake_path(GET drawing STEM name)
  # The sizes that are shown go into 160 evenly, and so stay sharp.
  add_custom_command(OUTPUT ${drawn}/${name}.png DEPENDS ${drawing} VERBATIM
    COMMAND ${RSVG_CONVERT} --width 160 --height 160 --output ${drawn}/${name}.png ${drawing})
  list(APPEND icons ${drawn}/${name}.png)
endforeach()
qt_add_resources(sightline_views icons PREFIX /icons BASE ${drawn} FILES ${icons})

set(weights Bold Italic Regular SemiBold)
list(TRANSFORM weights REPLACE ".+" "${SIGHTLINE_FONTS}/Inter-\\0.otf")
qt_add_resources(sightline_views fonts PREFIX /fonts BASE ${SIGHTLINE_FONTS} FILES ${weights})

file(GLOB samples CONFIGURE_DEPENDS ${resources}/samples/*)
qt_add_resources(sightline_views look PREFIX / BASE ${resources} FILES ${resources}/theme.qss ${samples})
