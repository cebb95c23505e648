find_package(CLI11 REQUIRED)

add_compile_definitions(SIGHTLINE_VERSION="${PROJECT_VERSION}")

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(sightline-cli ${sources})
target_link_libraries(sightline-cli PRIVATE sightline_model CLI11::CLI11)

# A library, so that the tests can drive the real window.
file(GLOB sources CONFIGURE_DEPENDS editor/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(sightline_editor STATIC ${sources})
target_link_libraries(sightline_editor PUBLIC sightline_views)

add_executable(sightline editor/main.cpp)
target_link_libraries(sightline PRIVATE sightline_editor)
