# Optimising takes half of a build's time, so each folder gets only as much as it repays:
#   hot    the inner loops of games, searches and tournaments, and the parsing and hashing of logs
#   warm   code that runs once for a move or a request, between system calls. This is the default
#   cold   code that runs once for a command or a key press
set(hot_folders kit_text kit_data kit_ratings core strategies training record play bots tournament
                parlour_rules parlour_bots parlour_kingdoms)
set(cold_folders kit_unicode kit_process kit_terminal kit_commands kit_network notation files html ui
                 app cli parlour_frame parlour_table
                 kit_console screens)  # The last two are units of several folders.

set(BATTLESHIP_LEVELS "" CACHE STRING "The -O flags of hot, warm and cold code, such as -O2;-O2;-O2")
set(levels ${BATTLESHIP_LEVELS})
if(NOT levels AND EMSCRIPTEN)
  # Every byte of the site is downloaded, so only the game and its searches are built for speed.
  set(hot_folders core strategies)
  set(levels -O2 -Oz -Oz)
elseif(NOT levels AND PROJECT_IS_TOP_LEVEL AND CMAKE_BUILD_TYPE STREQUAL Release)
  # -Og compiles as quickly as -O0, since it inlines the smallest functions and so emits fewer.
  set(levels -O2 -O1 -Og)
endif()
if(levels)
  list(POP_FRONT levels hot_level warm_level cold_level)
endif()
# The kind "test" is for targets that link GoogleTest, whose macros take long to optimise.
set(test_level -O0)

# Gives `target` the -O flag of `kind`, which is hot, warm, cold or test.
function(battleship_level target kind)
  target_compile_options(${target} PRIVATE ${${kind}_level})
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC collects its garbage less often, which saves a tenth of its time for about 1 GB of memory.
    target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=400000)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND kind STREQUAL warm AND warm_level STREQUAL -O1)
    # Inlining all but the smallest functions, and tracing pointers and conditions, take a fifth of
    # the time of -O1, and make no benchmark quicker.
    target_compile_options(${target} PRIVATE -fno-inline-functions-called-once --param=max-inline-insns-single=10
                                             -fno-tree-pta -fno-ipa-modref -fno-tree-dominator-opts)
  endif()
  if(BATTLESHIP_PRECOMPILE)
    # All users of a precompiled header must agree on the macros that these define.
    target_link_libraries(${target} PRIVATE fmt::fmt Threads::Threads)
  endif()
endfunction()

# Lets `target` use the precompiled header of `kind`. Each kind has its own, since GCC crashes on
# one that was compiled at another level.
function(battleship_precompile target kind)
  set(owner battleship_${kind}_header)
  if(NOT TARGET ${owner})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${owner} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    battleship_language(${owner})
    battleship_level(${owner} ${kind})
    target_precompile_headers(${owner} PRIVATE <algorithm> <array> <chrono> <cmath> <deque> <filesystem>
                              <functional> <map> <memory> <mutex> <optional> <set> <span> <string> <variant>
                              <vector> <fmt/format.h>)
    # Few hot or cold folders read JSON, and its header costs time even in a unit that does not.
    if(kind MATCHES "warm|test")
      target_precompile_headers(${owner} PRIVATE <nlohmann/json.hpp>)
      target_link_libraries(${owner} PRIVATE nlohmann_json::nlohmann_json)
    endif()
    if(kind STREQUAL cold)
      target_precompile_headers(${owner} PRIVATE <fstream> <iostream> <thread>)
    elseif(kind STREQUAL test)
      target_precompile_headers(${owner} PRIVATE <gtest/gtest.h>)
      target_link_libraries(${owner} PRIVATE GTest::gtest)
    endif()
  endif()
  target_precompile_headers(${target} REUSE_FROM ${owner})
endfunction()

# Sets `result` to our libraries that `program` links, directly or through one another.
function(battleship_linked_libraries program result)
  set(found "")
  get_target_property(pending ${program} LINK_LIBRARIES)
  while(pending)
    list(POP_FRONT pending library)
    if(library MATCHES "^battleship::")
      get_target_property(library ${library} ALIASED_TARGET)
    endif()
    if(library MATCHES "^battleship_" AND NOT library IN_LIST found)
      list(APPEND found ${library})
      get_property(used TARGET ${library} PROPERTY LINK_LIBRARIES)
      list(APPEND pending ${used})
    endif()
  endwhile()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Every unit has its own copy of the inline functions and templates that it uses, and the linker
# keeps the first that it sees. So `program` links the objects of the hot and then the warm folders
# ahead of all else. The other arguments are the top folders to take those from.
function(battleship_prefer_optimised_copies program)
  battleship_linked_libraries(${program} linked)
  if(NOT linked)
    message(FATAL_ERROR "${program} must have its libraries before it can prefer their copies.")
  endif()
  foreach(kind hot warm)
    foreach(top IN LISTS ARGN)
      get_property(targets GLOBAL PROPERTY battleship_${kind}_folders_of_${top})
      foreach(target IN LISTS targets)
        if(target IN_LIST linked)
          target_link_options(${program} PRIVATE $<TARGET_OBJECTS:${target}>)
        endif()
      endforeach()
    endforeach()
  endforeach()
endfunction()
