find_package(CLI11 REQUIRED)

add_compile_definitions(SIGHTLINE_VERSION="${PROJECT_VERSION}")

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(sightline-cli ${sources})
target_link_libraries(sightline-cli PRIVATE sightline_model sightline_program CLI11::CLI11)
if(MINGW)
  # Windows' shells leave *.sightline for the program to expand.
  target_link_libraries(sightline-cli PRIVATE -l:CRT_glob.o)
endif()
sightline_unite(sightline-cli)

# A library, so that the tests can drive the real window.
file(GLOB sources CONFIGURE_DEPENDS editor/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(sightline_editor STATIC ${sources})
target_link_libraries(sightline_editor PUBLIC sightline_views)
sightline_unite(sightline_editor)

add_executable(sightline WIN32 editor/main.cpp)
target_link_libraries(sightline PRIVATE sightline_editor sightline_program)

# The manual lies in the same place beside the editor, whether that is installed or not.
set(manual ${SIGHTLINE_DATA}/manual)
target_compile_definitions(sightline_editor PRIVATE SIGHTLINE_MANUAL="${manual}")
cmake_path(SET links NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${manual})
file(MAKE_DIRECTORY ${links})
foreach(part CHANGELOG.md docs LICENSE NOTICES.md README.md)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${links}/${part} SYMBOLIC)
endforeach()
