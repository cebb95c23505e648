# Under another namespace, this copy of the runtime can be linked into one program with the C++ one.
add_library(sightline_c_flavour INTERFACE)
target_compile_features(sightline_c_flavour INTERFACE cxx_std_20)
target_include_directories(sightline_c_flavour INTERFACE ../include)
target_compile_definitions(sightline_c_flavour INTERFACE SIGHTLINE_CALLERS_MEMORY sightline=sightline_for_c
  SIGHTLINE_VERSION="${PROJECT_VERSION}")
target_compile_options(sightline_c_flavour INTERFACE
  "$<IF:$<CXX_COMPILER_ID:MSVC>,/GR-;/EHs-c-;/D_HAS_EXCEPTIONS=0,-fno-rtti;-fno-exceptions>")
target_link_libraries(sightline_c_flavour INTERFACE sightline_runtime_internals)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

add_library(sightline_c_core OBJECT ${core_sources})
target_link_libraries(sightline_c_core PRIVATE sightline_c_flavour)
sightline_unite(sightline_c_core)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
function(add_c_library target kind name)
  add_library(${target} ${kind} ${sources} $<TARGET_OBJECTS:sightline_c_core>)
  add_library(Sightline::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_sources(${target} PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/sightline.h)
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:sightline_c_flavour>)
  sightline_unite(${target})
endfunction()

add_c_library(sightline_c_static STATIC CStatic)
if(EMSCRIPTEN)
  target_compile_definitions(sightline_c_static PRIVATE SIGHTLINE_BUILDING)
  return()
endif()

add_c_library(sightline_c SHARED C)
set_target_properties(sightline_c PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)
target_compile_definitions(sightline_c PRIVATE SIGHTLINE_BUILDING)
if(WIN32)
  set_target_properties(sightline_c PROPERTIES PREFIX "")
  target_link_options(sightline_c PRIVATE $<$<BOOL:${MINGW}>:-static>)
elseif(APPLE)
  target_link_options(sightline_c PRIVATE "$<$<CXX_COMPILER_ID:AppleClang>:LINKER:-exported_symbol,_sightline_*>")
else()
  target_link_options(sightline_c PRIVATE
    -static-libstdc++ LINKER:--gc-sections LINKER:--version-script,${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
