find_package(GTest REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
battleship_options(test_support hot)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC battleship::core fmt::fmt)

# Tests run in this folder, so they name samples as data/..., and scripts as ../examples/...
foreach(folder kit core notation strategies record play analysis table api wasm bots tournament net store seat ui web app)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  set(tested battleship::${folder})
  if(folder STREQUAL kit)
    set(tested battleship::kit_process battleship::kit_ratings battleship::kit_terminal battleship::kit_commands)
  endif()
  if(folder MATCHES "^(core|strategies|record|play|analysis)$")
    # Their tests read samples from files, and some use threads.
    list(APPEND tested battleship::files battleship::kit_process)
  endif()
  if(folder STREQUAL store)
    list(APPEND tested battleship::seat)
  endif()
  if(sources)
    add_executable(${folder}_tests ${sources})
    battleship_options(${folder}_tests test)
    target_link_libraries(${folder}_tests PRIVATE ${tested} test_support GTest::gtest_main
                                                  nlohmann_json::nlohmann_json)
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
if(NOT TARGET parlour)
  list(FILTER scripts EXCLUDE REGEX test_parlour)
endif()
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REPLACE "test_" "cli_" name ${name})
  add_test(NAME ${name} COMMAND ${PYTHON} -B ${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT BATTLESHIP=$<TARGET_FILE:battleship>)
  if(TARGET parlour)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT PARLOUR=$<TARGET_FILE:parlour>)
  endif()
endforeach()

# These play in real browsers. The server's own tests are the ones to run under the sanitizers.
if(NOT BATTLESHIP_SANITIZE)
  add_test(NAME browser_tools COMMAND ${PROJECT_SOURCE_DIR}/tools/pages/install)
  set_tests_properties(browser_tools PROPERTIES FIXTURES_SETUP puppeteer)
  file(GLOB scripts CONFIGURE_DEPENDS browser/*.test.mjs site/*.test.mjs)
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    cmake_path(GET script PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    # Those with the label "site" need `./run site` first.
    add_test(NAME ${folder}_${name} COMMAND node ${script})
    set_tests_properties(${folder}_${name} PROPERTIES ENVIRONMENT BATTLESHIP=$<TARGET_FILE:battleship>
                                                      FIXTURES_REQUIRED puppeteer LABELS ${folder})
  endforeach()
endif()

# The long tests start first, so that none of them is left to run alone at the end.
get_directory_property(tests TESTS)
list(FILTER tests INCLUDE REGEX
     "^browser_|^(strategies|tournament|net|cli_(docs|network|parlour|sandbox|screens|tournament))$")
set_tests_properties(${tests} PROPERTIES COST 100)
if(TEST cli_package)
  set_tests_properties(cli_package PROPERTIES LABELS package)
endif()

# `./check threads` builds this target, and runs the tests with this label under TSan.
add_custom_target(threaded_tests)
add_dependencies(threaded_tests battleship)
foreach(name kit analysis bots tournament net store seat ui web app cli_lan cli_sim cli_web_host cli_web_matches)
  set_tests_properties(${name} PROPERTIES LABELS threads)
  if(TARGET ${name}_tests)
    add_dependencies(threaded_tests ${name}_tests)
  endif()
endforeach()

if(TARGET parlour)
  add_subdirectory(parlour)
endif()

# The example is a project of its own; this copy is for the warnings and the linters.
add_library(example_strategy OBJECT ../examples/strategy/my_strategy.cpp)
battleship_options(example_strategy cold)
target_link_libraries(example_strategy PRIVATE battleship::battleship)

# Without libFuzzer the targets are only compiled, so that the compiler and linters still see them.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  set(fuzzed battleship::app)
  if(name MATCHES "^(parlour|kingdoms)_")
    if(NOT TARGET parlour)
      continue()
    endif()
    set(fuzzed battleship::parlour_table battleship::parlour_kingdoms)
  endif()
  if(BATTLESHIP_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tools/fuzz $<TARGET_FILE:${name}> -seed=1 -runs=2000)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  battleship_options(${name} cold)
  target_link_libraries(${name} PRIVATE ${fuzzed} test_support)
endforeach()
