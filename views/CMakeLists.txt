add_subdirectory(input/system)
add_subdirectory(render)

file(GLOB sources CONFIGURE_DEPENDS base/*.cpp controllers/*.cpp input/*.cpp panels/*.cpp viewport/*.cpp widgets/*.cpp
  workspace/*.cpp)
add_library(sightline_views STATIC ${sources})
target_link_libraries(sightline_views PUBLIC sightline_model sightline_render Qt6::Widgets
  PRIVATE sightline_input_system SDL2::SDL2)
sightline_unite(sightline_views)

include(resources.cmake)
