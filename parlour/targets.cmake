# The second program. It uses kit/, and nothing of src/.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/parlour ${BATTLESHIP_INCLUDE_DIR}/parlour SYMBOLIC)

battleship_folder(parlour/frame USES kit/terminal kit/commands)
battleship_folder(parlour/rules USES kit/unicode)
battleship_folder(parlour/bots USES parlour/rules kit/process kit/ratings kit/terminal)
battleship_folder(parlour/table USES parlour/bots parlour/frame)
battleship_folder(parlour/kingdoms USES parlour/frame JSON)

file(GLOB parlour_sources CONFIGURE_DEPENDS parlour/cli/*.cpp)
add_executable(parlour ${parlour_sources})
battleship_options(parlour cold)
target_compile_definitions(parlour PRIVATE BATTLESHIP_VERSION="${PROJECT_VERSION}")
target_link_libraries(parlour PRIVATE battleship::parlour_table battleship::parlour_kingdoms fmt::fmt
                                      nlohmann_json::nlohmann_json)
battleship_prefer_optimised_copies(parlour parlour)
