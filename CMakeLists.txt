cmake_minimum_required(VERSION 3.25)
project(battleship VERSION 1.0.0 DESCRIPTION "Battleship for people and bots" LANGUAGES CXX)

option(BATTLESHIP_PROGRAM "Build the battleship program, not just the engine" ${PROJECT_IS_TOP_LEVEL})
option(BATTLESHIP_TESTS "Build the tests" OFF)
option(BATTLESHIP_BENCH "Build the benchmarks" OFF)
option(BATTLESHIP_UNITY "Compile each folder as one file: quicker at first, slower after an edit" ON)
option(BATTLESHIP_WERROR "Treat warnings as errors" OFF)
option(BATTLESHIP_SANITIZE "Build with ASan and UBSan" OFF)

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

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

# One target a folder: each links only what docs/architecture.md lets it use.
battleship_folder(core)
battleship_folder(strategies USES core LIBRARIES Threads::Threads)
battleship_folder(record USES core LIBRARIES PkgConfig::sodium JSON)
battleship_folder(play USES strategies record LIBRARIES Threads::Threads)
battleship_folder(bots USES play LIBRARIES Threads::Threads)
battleship_folder(tournament USES bots LIBRARIES Threads::Threads PkgConfig::sodium JSON)
set_source_files_properties(src/cli/version.cpp src/tournament/manifest.cpp PROPERTIES
                            COMPILE_DEFINITIONS BATTLESHIP_VERSION="${PROJECT_VERSION}")

# What other projects link.
add_library(battleship_engine INTERFACE)
add_library(battleship::battleship ALIAS battleship_engine)
set_target_properties(battleship_engine PROPERTIES EXPORT_NAME battleship)
target_link_libraries(battleship_engine INTERFACE battleship_tournament)

if(BATTLESHIP_PROGRAM)
  pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
  find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
  find_path(TCLAP_INCLUDE_DIR tclap/CmdLine.h REQUIRED)

  battleship_folder(net USES play LIBRARIES Threads::Threads PkgConfig::sodium)
  battleship_folder(ui USES play LIBRARIES Threads::Threads PkgConfig::ncursesw JSON)
  target_include_directories(battleship_net SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})

  file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
  add_executable(battleship ${cli_sources})
  battleship_options(battleship)
  target_include_directories(battleship SYSTEM PRIVATE ${TCLAP_INCLUDE_DIR})
  target_link_libraries(battleship PRIVATE battleship::ui battleship::net battleship::tournament
                                           fmt::fmt nlohmann_json::nlohmann_json)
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
