# The other libraries, for a build with Emscripten. All are used as headers alone: the few functions
# of libsodium that the engine calls come from page/site/worker/sodium.js.

# The system's folder of headers also holds those of its C library, which must stay out of sight.
set(headers ${PROJECT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt/format.h nlohmann/json.hpp kainjow/mustache.hpp sodium/core.h sodium.h)
  string(REGEX MATCH "^[^/]+" top ${header})
  find_path(${top}_parent ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${top}_parent}/${top} ${headers}/${top} SYMBOLIC)
endforeach()

foreach(library fmt::fmt nlohmann_json::nlohmann_json PkgConfig::sodium)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${headers})
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions -msimd128)
