battleship_folder(src/wasm USES api JSON)

if(NOT EMSCRIPTEN)
  # This copy is for the warnings and the linters.
  add_library(wasm_exports OBJECT src/wasm/main.cpp)
  battleship_options(wasm_exports cold)
  target_link_libraries(wasm_exports PRIVATE battleship::wasm nlohmann_json::nlohmann_json fmt::fmt)
  return()
endif()

# A module with none of Emscripten's JavaScript: page/site/worker/engine.js loads it, and supplies
# the functions that it imports.
add_executable(engine src/wasm/main.cpp)
battleship_options(engine cold)
target_link_libraries(engine PRIVATE battleship::wasm nlohmann_json::nlohmann_json fmt::fmt)
set_target_properties(engine PROPERTIES SUFFIX .wasm)
target_link_options(engine PRIVATE -O2 --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sWASM_BIGINT
                    -sEXPORTED_FUNCTIONS=_begin,_input,_step -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
                    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sTOTAL_STACK=4MB)
