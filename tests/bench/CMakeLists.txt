find_package(benchmark REQUIRED)
find_package(Bullet REQUIRED)

add_executable(sightline-bench main.cpp town.cpp)
target_include_directories(sightline-bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(sightline-bench PRIVATE Sightline::Bullet benchmark::benchmark
  ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
