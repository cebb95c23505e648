# For cross builds, as CMAKE_PROJECT_INCLUDE. Debian keeps glm and nlohmann-json among the host's own headers, which
# another platform's compiler must not see, so it is shown a folder that holds only those two.
if(NOT TARGET glm::glm)
  set(headers ${CMAKE_BINARY_DIR}/headers)
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK /usr/include/glm ${headers}/glm SYMBOLIC)
  file(CREATE_LINK /usr/include/nlohmann ${headers}/nlohmann SYMBOLIC)
  foreach(library glm::glm nlohmann_json::nlohmann_json)
    add_library(${library} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${library} INTERFACE ${headers})
  endforeach()
endif()
