add_subdirectory(base)
add_subdirectory(level/readers)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/model/(base|level/readers)/[^/]*$")
add_library(sightline_model STATIC ${sources})
target_link_libraries(sightline_model
  PUBLIC Sightline::Runtime Sightline::Bullet sightline_runtime_internals sightline_level_readers fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE Qt6::Core Threads::Threads)
target_compile_definitions(sightline_model PUBLIC QT_NO_KEYWORDS)
sightline_unite(sightline_model)
