add_library(fuzz_readers STATIC readers.cpp)
target_link_libraries(fuzz_readers PUBLIC sightline_model)
target_compile_definitions(fuzz_readers PRIVATE SIGHTLINE_SOURCE="${drive}${PROJECT_SOURCE_DIR}")

# It needs Clang; scripts/fuzz builds it.
add_executable(sightline-fuzz EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(sightline-fuzz PRIVATE fuzz_readers)
target_link_options(sightline-fuzz PRIVATE -fsanitize=fuzzer)
