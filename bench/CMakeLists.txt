find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(battleship_bench ${sources})
battleship_options(battleship_bench)
target_link_libraries(battleship_bench PRIVATE battleship::tournament battleship::net battleship::web
                                               fmt::fmt benchmark::benchmark_main)

add_executable(tune_expert tune_expert/main.cpp tune_expert/self_play.cpp)
battleship_options(tune_expert)
target_link_libraries(tune_expert PRIVATE battleship::strategies fmt::fmt)

add_executable(exploiter exploiter.cpp)
battleship_options(exploiter)
target_link_libraries(exploiter PRIVATE battleship::bots)
