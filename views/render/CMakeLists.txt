find_package(Qt6 6.4 REQUIRED COMPONENTS Gui 3DCore 3DRender)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)

add_library(sightline_render STATIC
    drawing_vertices.cpp
    entities.cpp
    frame_graph.cpp
    instanced_batches.cpp
    level_batches.cpp
    materials.cpp
    merged_batches.cpp
    prepared_level.cpp
    renderer.cpp
    view_frame.cpp
)
target_compile_features(sightline_render PUBLIC cxx_std_20)
target_include_directories(sightline_render PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sightline_render PUBLIC Qt6::Gui sightline_runtime_internals
    PRIVATE sightline_level_readers Qt6::3DCore Qt6::3DRender meshoptimizer::meshoptimizer)
sightline_unite(sightline_render)

set(shader_dir ${PROJECT_SOURCE_DIR}/resources/shaders)
set(shaders focus.frag focus.vert glass.frag glass.vert hollows.frag hollows.vert line.frag line.vert sky.frag sky.vert
    surface.frag surface.vert view.glsl)
list(TRANSFORM shaders PREPEND ${shader_dir}/)
qt_add_resources(sightline_render shaders PREFIX /shaders BASE ${shader_dir} FILES ${shaders})
