find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(battleship_bench ${sources})
battleship_options(battleship_bench)
target_link_libraries(battleship_bench PRIVATE battleship::tournament battleship::net fmt::fmt
                                               benchmark::benchmark_main)
