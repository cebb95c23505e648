# A game outside the checkout. WAY says how it takes in Sightline, and FROM where.
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES C CXX)

if(WAY STREQUAL find_package)
  find_package(Sightline 1.0 REQUIRED PATHS ${FROM} NO_DEFAULT_PATH)
elseif(WAY STREQUAL add_subdirectory)
  add_subdirectory(${FROM} sightline)
else()
  include(FetchContent)
  FetchContent_Declare(Sightline GIT_REPOSITORY ${FROM} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(Sightline)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Sightline::Runtime)
add_executable(c_game game.c)
target_link_libraries(c_game PRIVATE Sightline::C m)

add_executable(own_glm own_glm.cpp)
target_link_libraries(own_glm PRIVATE Sightline::Runtime)
add_executable(bullet_game bullet_game.cpp)
target_compile_definitions(bullet_game PRIVATE WITH_BULLET)
target_link_libraries(bullet_game PRIVATE Sightline::Bullet)
