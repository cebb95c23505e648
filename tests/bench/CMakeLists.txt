find_package(benchmark REQUIRED)
find_package(Bullet REQUIRED)

add_executable(sightline-bench beside_spring_arm.cpp calm.cpp main.cpp meshes.cpp scale.cpp spring_arm.cpp town.cpp)
target_include_directories(sightline-bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(sightline-bench PRIVATE Sightline::Bullet glm::glm benchmark::benchmark
  ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})

add_executable(sightline-play-bench audit.cpp levels.cpp play.cpp)
target_link_libraries(sightline-play-bench PRIVATE planted_levels benchmark::benchmark_main)
target_compile_definitions(sightline-play-bench PRIVATE SIGHTLINE_SOURCE="${PROJECT_SOURCE_DIR}")

add_executable(sightline-editor-bench editing.cpp)
target_link_libraries(sightline-editor-bench PRIVATE sightline_editor benchmark::benchmark Qt6::Test)
