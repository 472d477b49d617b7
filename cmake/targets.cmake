# Sources include "battleship/core/rules.h", as users of the installed library do.
set(BATTLESHIP_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${BATTLESHIP_INCLUDE_DIR})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src ${BATTLESHIP_INCLUDE_DIR}/battleship SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/kit ${BATTLESHIP_INCLUDE_DIR}/kit SYMBOLIC)

# libFuzzer comes with Clang. It follows the folders that parse what comes from outside.
if(BATTLESHIP_SANITIZE MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  set(BATTLESHIP_FUZZ ON)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/optimisation.cmake)

# The language, warnings and sanitizers that all of our own code is built with.
function(battleship_language target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  # Position-independent, so that a shared library or a Python module can hold the engine. Programs
  # are compiled alike, since all users of a precompiled header must agree on this.
  if(NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -fPIC -fno-semantic-interposition)
  endif()
  # Fused multiply-add rounds differently, and a seed must fix a bot's play on any machine.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  if(BATTLESHIP_WERROR)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Werror)
  else()
    # Warnings, and fmt's checks of format strings, take time that only a developer gains from.
    target_compile_definitions(${target} PRIVATE FMT_CONSTEVAL=)
  endif()
  if(BATTLESHIP_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${BATTLESHIP_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=${BATTLESHIP_SANITIZE})
  endif()
endfunction()

# Sets up one of our targets. `kind` is hot, warm, cold or test: see optimisation.cmake.
function(battleship_options target kind)
  set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON UNITY_BUILD ${BATTLESHIP_UNITY}
                                             UNITY_BUILD_BATCH_SIZE 0)
  battleship_language(${target})
  battleship_level(${target} ${kind})
  if(BATTLESHIP_PRECOMPILE)
    battleship_precompile(${target} ${kind})
  endif()
endfunction()

# Makes the empty library `target` for folders of `top`, which is src, kit or parlour.
function(battleship_library target top)
  string(REPLACE battleship_ "" name ${target})
  set(kind warm)
  if(name IN_LIST hot_folders)
    set(kind hot)
  elseif(name IN_LIST cold_folders)
    set(kind cold)
  endif()
  add_library(${target} STATIC)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  battleship_options(${target} ${kind})
  set_property(GLOBAL APPEND PROPERTY battleship_libraries ${target})
  set_property(GLOBAL APPEND PROPERTY battleship_${kind}_folders_of_${top} ${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${BATTLESHIP_INCLUDE_DIR}>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

# Makes src/NAME the library battleship::NAME, and kit/NAME battleship::kit_NAME. USES names our
# folders; LIBRARIES and INCLUDES are outside ones. COLD is a pattern for files that need no
# optimising though their folder does; they become the target battleship_NAME_cold. In a unity
# build, the folders that name the same UNIT are one library, and so compile their headers once.
function(battleship_folder path)
  cmake_parse_arguments(PARSE_ARGV 1 folder JSON "COLD;UNIT" "USES;LIBRARIES;INCLUDES")
  string(REPLACE "src/" "" name ${path})
  string(REPLACE "/" "_" name ${name})
  set(target battleship_${name})
  if(folder_UNIT AND BATTLESHIP_UNITY)
    set(target battleship_${folder_UNIT})
  endif()
  if(NOT TARGET ${target})
    string(REGEX MATCH "^[a-z]+" top ${path})
    battleship_library(${target} ${top})
  endif()
  add_library(battleship::${name} ALIAS ${target})

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  set(cold_sources ${sources})
  if(folder_COLD)
    list(FILTER cold_sources INCLUDE REGEX "/${path}/(${folder_COLD})")
    list(REMOVE_ITEM sources ${cold_sources})
  endif()
  target_sources(${target} PRIVATE ${sources})
  foreach(used IN LISTS folder_USES)
    string(REPLACE "/" "_" used ${used})
    get_target_property(library battleship::${used} ALIASED_TARGET)
    if(NOT library STREQUAL target)
      target_link_libraries(${target} PUBLIC ${library})
    endif()
  endforeach()
  target_include_directories(${target} SYSTEM PRIVATE ${folder_INCLUDES})
  target_link_libraries(${target} PRIVATE fmt::fmt ${folder_LIBRARIES})
  if(BATTLESHIP_FUZZ AND name MATCHES "^(kit_text|kit_unicode|kit_data|core|training|notation|record|files|net|bots|api|web|parlour_table)$")
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth)
    # Clang refuses a header that was precompiled with other sanitizers.
    set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endif()
  if(folder_JSON)
    # Header-only and in no public header, so users of the installed library need not have it.
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  endif()
  if(folder_COLD)
    add_library(${target}_cold OBJECT ${cold_sources})
    battleship_options(${target}_cold cold)
    get_target_property(libraries ${target} LINK_LIBRARIES)
    target_link_libraries(${target}_cold PRIVATE ${libraries})
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_cold>)
  endif()
endfunction()

# The page's traffic is sealed with NaCl's box: by libsodium in the server, and in the page by
# TweetNaCl.js, which is built into the program as "embedded/nacl.js.inc".
function(battleship_embed_tweetnacl)
  find_file(TWEETNACL_JS nacl-fast.min.js PATHS ${CMAKE_SYSTEM_PREFIX_PATH}
            PATH_SUFFIXES share/nodejs/tweetnacl lib/node_modules/tweetnacl)
  if(NOT EXISTS "${TWEETNACL_JS}")
    message(FATAL_ERROR "The page needs TweetNaCl.js. Install Debian's node-tweetnacl, or give the "
                        "path of its nacl-fast.min.js with -DTWEETNACL_JS=FILE.")
  endif()
  battleship_embed_file(${TWEETNACL_JS} nacl.js)
endfunction()

# Turns FILE into a string literal, which is read by `#include "embedded/NAME.inc"`.
function(battleship_embed_file file name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${BATTLESHIP_INCLUDE_DIR}/embedded/${name}.inc
       CONTENT "R\"embedded(@text@)embedded\"" @ONLY)
endfunction()

# Turns each file of page/ into a string literal, so that page/reports/NAME.css is read by
# `#include "embedded/reports/NAME.css.inc"`. All those of page/live are in "embedded/live.inc", as
# a list of `{"name", text},`, and so for each folder.
function(battleship_embed_pages)
  file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/page
       page/*.html page/*.css page/*.js page/*.mustache)
  list(FILTER assets EXCLUDE REGEX "^site/")
  foreach(asset IN LISTS assets)
    battleship_embed_file(page/${asset} ${asset})
    cmake_path(GET asset PARENT_PATH parent)
    cmake_path(GET asset FILENAME name)
    list(APPEND parents ${parent})
    string(APPEND list_${parent} "{\"${name}\",\n#include \"embedded/${asset}.inc\"\n},\n")
  endforeach()
  list(REMOVE_DUPLICATES parents)
  foreach(parent IN LISTS parents)
    set(text "${list_${parent}}")
    file(CONFIGURE OUTPUT ${BATTLESHIP_INCLUDE_DIR}/embedded/${parent}.inc CONTENT "@text@" @ONLY)
  endforeach()
endfunction()
battleship_embed_pages()
if(BATTLESHIP_PROGRAM)
  # The server offers it for download.
  battleship_embed_file(examples/connect.py connect.py)
endif()
