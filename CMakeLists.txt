cmake_minimum_required(VERSION 3.22)
project(battleship VERSION 2.0.0 DESCRIPTION "Battleship for people and bots" LANGUAGES CXX)

option(BATTLESHIP_ENGINE_ONLY "Build only core and strategies, which need nothing but fmt" OFF)
option(BATTLESHIP_PROGRAM "Build the battleship program, not just the library" ${PROJECT_IS_TOP_LEVEL})
option(BATTLESHIP_PARLOUR "Build parlour, the other games, beside the program" ${PROJECT_IS_TOP_LEVEL})
option(BATTLESHIP_TESTS "Build the tests" OFF)
option(BATTLESHIP_BENCH "Build the benchmarks" OFF)
option(BATTLESHIP_UNITY "Compile each folder as one file: quicker at first, slower after an edit" ON)
option(BATTLESHIP_WERROR "Turn on warnings and checks of format strings, as errors" OFF)
set(BATTLESHIP_SANITIZE "" CACHE STRING "The sanitizers to build with: address,undefined or thread")
# A launcher such as ccache cannot cache a unit that uses a precompiled header.
include(CMakeDependentOption)
cmake_dependent_option(BATTLESHIP_PRECOMPILE "Precompile the headers of other libraries" ON
                       "BATTLESHIP_PROGRAM;NOT BATTLESHIP_ENGINE_ONLY;NOT CMAKE_CXX_COMPILER_LAUNCHER" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  # -O3 builds slower and makes little of this code faster.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)

find_package(fmt REQUIRED)

# Each folder links only what docs/architecture.md lets it use.
battleship_folder(kit/text)
battleship_folder(src/core USES kit/text)
battleship_folder(src/strategies USES core)
if(BATTLESHIP_ENGINE_ONLY)
  return()
endif()

find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

battleship_folder(kit/unicode USES kit/text LIBRARIES PkgConfig::icu)
battleship_folder(kit/data USES kit/text LIBRARIES PkgConfig::sodium JSON)
battleship_folder(kit/files USES kit/data kit/unicode JSON)
battleship_folder(kit/process USES kit/files LIBRARIES Threads::Threads)
battleship_folder(kit/ratings)

battleship_folder(src/record USES core kit/data JSON)
battleship_folder(src/play USES strategies record)
battleship_folder(src/analysis USES play JSON)
battleship_folder(src/html USES analysis INCLUDES ${MUSTACHE_INCLUDE_DIR})
battleship_folder(src/notation USES core kit/data kit/unicode JSON UNIT files)
battleship_folder(src/files USES record notation kit/files JSON)
battleship_folder(src/bots USES play files kit/process LIBRARIES Threads::Threads)
battleship_folder(src/tournament USES bots html kit/ratings LIBRARIES Threads::Threads PkgConfig::sodium JSON
                  COLD "confinement|entry_files|error_logs|fingerprints|manifest|merge|reports/|rerun|stored_games|tournament")
target_compile_definitions(battleship_tournament_cold PRIVATE BATTLESHIP_VERSION="${PROJECT_VERSION}")

# What other projects link, and the libraries behind it.
get_property(engine_libraries GLOBAL PROPERTY battleship_libraries)
add_library(battleship_engine INTERFACE)
add_library(battleship::battleship ALIAS battleship_engine)
set_target_properties(battleship_engine PROPERTIES EXPORT_NAME battleship)
target_link_libraries(battleship_engine INTERFACE battleship_tournament)

if(BATTLESHIP_PROGRAM)
  pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
  if(BATTLESHIP_PRECOMPILE)
    # pkg-config asks for wide characters with _XOPEN_SOURCE, which would rule out the precompiled header.
    set_target_properties(PkgConfig::ncursesw PROPERTIES INTERFACE_COMPILE_OPTIONS -DNCURSES_WIDECHAR=1)
  endif()
  pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
  pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
  pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
  find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
  find_path(TCLAP_INCLUDE_DIR tclap/CmdLine.h REQUIRED)

  battleship_folder(kit/terminal USES kit/files LIBRARIES PkgConfig::ncursesw UNIT kit_console)
  battleship_folder(kit/commands USES kit/files INCLUDES ${TCLAP_INCLUDE_DIR} UNIT kit_console)

  battleship_folder(src/table USES play UNIT routes)
  battleship_folder(src/api USES table html JSON UNIT routes)
  battleship_folder(src/seat USES table analysis files LIBRARIES Threads::Threads UNIT adapters)
  battleship_folder(src/net USES seat LIBRARIES Threads::Threads PkgConfig::sodium INCLUDES ${ASIO_INCLUDE_DIR}
                    UNIT adapters)
  battleship_embed_file(src/store/schema.sql schema.sql)
  battleship_folder(src/store USES analysis files LIBRARIES PkgConfig::sqlite UNIT adapters)
  battleship_folder(src/web USES api store kit/process LIBRARIES Threads::Threads PkgConfig::microhttpd PkgConfig::qrcodegen
                    PkgConfig::sodium INCLUDES ${ASIO_INCLUDE_DIR} JSON UNIT adapters)
  battleship_embed_tweetnacl()
  battleship_folder(src/ui USES seat kit/terminal LIBRARIES Threads::Threads PkgConfig::ncursesw UNIT screens)
  battleship_folder(src/app USES ui web net tournament JSON UNIT screens)
  battleship_folder(src/cli USES app kit/commands JSON UNIT screens)

  add_executable(battleship src/cli/main.cpp)
  battleship_options(battleship cold)
  battleship_prefer_optimised_copies(battleship kit src)
  target_compile_definitions(battleship PRIVATE BATTLESHIP_VERSION="${PROJECT_VERSION}")
  target_link_libraries(battleship PRIVATE battleship::cli fmt::fmt nlohmann_json::nlohmann_json)
  if(BATTLESHIP_PARLOUR)
    include(parlour/targets.cmake)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
if(BATTLESHIP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BATTLESHIP_BENCH)
  add_subdirectory(bench)
endif()
