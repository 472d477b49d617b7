find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(battleship_bench ${sources})
battleship_options(battleship_bench hot)
target_link_libraries(battleship_bench PRIVATE battleship::app fmt::fmt benchmark::benchmark_main)
battleship_prefer_optimised_copies(battleship_bench kit src)

add_executable(tune_expert tune_expert/main.cpp tune_expert/self_play.cpp)
battleship_options(tune_expert hot)
target_link_libraries(tune_expert PRIVATE battleship::strategies fmt::fmt)

add_executable(exploiter exploiter.cpp)
battleship_options(exploiter hot)
target_link_libraries(exploiter PRIVATE battleship::bots)

add_executable(opponent opponents/main.cpp opponents/hiders.cpp opponents/hunters.cpp)
battleship_options(opponent hot)
target_link_libraries(opponent PRIVATE battleship::bots)

add_executable(worst_fleet worst_fleet.cpp)
battleship_options(worst_fleet hot)
target_link_libraries(worst_fleet PRIVATE battleship::strategies fmt::fmt)
