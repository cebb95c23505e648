string(TOLOWER system_${CMAKE_SYSTEM_NAME}.cpp system)
add_library(sightline_base STATIC disk.cpp find_file.cpp ${system})
target_include_directories(sightline_base PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sightline_base PRIVATE Qt6::Core)
