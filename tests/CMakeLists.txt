find_package(GTest REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
battleship_options(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC battleship::core fmt::fmt)

# Tests run in this folder, so they name samples as data/..., and scripts as ../examples/...
foreach(folder core strategies record play bots tournament net ui)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    add_executable(${folder}_tests ${sources})
    battleship_options(${folder}_tests)
    # Optimising GoogleTest's macros takes far longer than it saves.
    target_compile_options(${folder}_tests PRIVATE -O0)
    target_link_libraries(${folder}_tests PRIVATE battleship::${folder} test_support GTest::gtest_main)
    add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  endif()
endforeach()

# These drive the real program as a user does: processes, sockets, tmux and Chromium.
find_program(PYTHON python3 REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
if(BATTLESHIP_SANITIZE)
  # A sanitizer build is not what we ship.
  list(FILTER scripts EXCLUDE REGEX test_package)
endif()
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REPLACE "test_" "cli_" name ${name})
  add_test(NAME ${name} COMMAND ${PYTHON} -B ${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT BATTLESHIP=$<TARGET_FILE:battleship>)
endforeach()

# The example is a project of its own; this copy is for the warnings and the linters.
add_library(example_strategy OBJECT ../examples/strategy/my_strategy.cpp)
battleship_options(example_strategy)
target_link_libraries(example_strategy PRIVATE battleship::battleship)

# Without libFuzzer the targets are only compiled, so that the compiler and linters still see them.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  if(BATTLESHIP_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tools/fuzz $<TARGET_FILE:${name}> -seed=1 -runs=2000)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  battleship_options(${name})
  target_link_libraries(${name} PRIVATE battleship::net test_support)
endforeach()
