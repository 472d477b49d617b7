# find_package(battleship) gives the engine as the target battleship::battleship.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(sodium REQUIRED QUIET IMPORTED_TARGET libsodium)
pkg_check_modules(icu REQUIRED QUIET IMPORTED_TARGET icu-uc)
include(${CMAKE_CURRENT_LIST_DIR}/battleshipTargets.cmake)
