# What every program needs on Windows, the tests' too: an icon, a manifest, and as deep a stack as Linux gives.
enable_language(RC)
find_program(ICOTOOL icotool REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

set(icon ${PROJECT_BINARY_DIR}/sightline)
set(drawing ${PROJECT_SOURCE_DIR}/resources/sightline.svg)
foreach(size 16 32 48 256)
  add_custom_command(OUTPUT ${icon}-${size}.png DEPENDS ${drawing} VERBATIM
    COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output ${icon}-${size}.png ${drawing})
  list(APPEND pictures ${icon}-${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon}.ico DEPENDS ${pictures} COMMAND ${ICOTOOL} --create -o ${icon}.ico ${pictures} VERBATIM)

configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in program.rc @ONLY)
add_library(sightline_windows_resources OBJECT ${PROJECT_BINARY_DIR}/program.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/program.rc PROPERTIES
  OBJECT_DEPENDS "${icon}.ico;${CMAKE_CURRENT_LIST_DIR}/program.manifest")
target_link_libraries(sightline_program INTERFACE $<TARGET_OBJECTS:sightline_windows_resources>)
add_dependencies(sightline_program sightline_windows_resources)
target_link_options(sightline_program INTERFACE LINKER:--stack,8388608)

# A folder compiled as one has more sections than a plain object file holds.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
