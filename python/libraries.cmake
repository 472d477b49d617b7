# The other libraries, for the build that pip starts.

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module NumPy)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

# fmt is used as headers alone, so the installed package needs no library beside it.
find_path(FMT_INCLUDE_DIR fmt/format.h)
if(NOT FMT_INCLUDE_DIR)
  set(BATTLESHIP_FMT_URL https://github.com/fmtlib/fmt/archive/12.2.0.tar.gz
      CACHE STRING "Where to fetch fmt from, if it is not installed")
  set(BATTLESHIP_FMT_SHA256 8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0
      CACHE STRING "The hash of that archive")
  message(STATUS "fmt is not installed, so it is fetched from ${BATTLESHIP_FMT_URL}")
  include(FetchContent)
  # That folder has no CMakeLists.txt, so nothing of fmt's is built or installed.
  FetchContent_Declare(fmt URL ${BATTLESHIP_FMT_URL} URL_HASH SHA256=${BATTLESHIP_FMT_SHA256} SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(fmt)
  set(FMT_INCLUDE_DIR ${fmt_SOURCE_DIR}/include)
endif()
add_library(fmt::fmt INTERFACE IMPORTED)
target_include_directories(fmt::fmt INTERFACE ${FMT_INCLUDE_DIR})
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# The module exports one function, and so cannot clash with another copy of fmt in the process.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
