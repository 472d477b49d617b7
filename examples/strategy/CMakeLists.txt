cmake_minimum_required(VERSION 3.22)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
project(my_strategy LANGUAGES CXX)

set(BATTLESHIP_GIT_URL "" CACHE STRING "Fetch the engine from here, and not use an installed one")
set(BATTLESHIP_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(BATTLESHIP_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(battleship GIT_REPOSITORY ${BATTLESHIP_GIT_URL} GIT_TAG ${BATTLESHIP_GIT_TAG})
  FetchContent_MakeAvailable(battleship)
else()
  find_package(battleship 1.0 REQUIRED)
endif()

add_executable(my_strategy my_strategy.cpp)
target_link_libraries(my_strategy PRIVATE battleship::battleship)
