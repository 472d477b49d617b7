battleship_folder(src/training USES strategies)

# The bot's side of the protocol. Unlike the rest of their folders, these need only the engine.
set(bot_sources src/play/strategy_player.cpp src/bots/protocol.cpp src/bots/bot_server.cpp)
file(GLOB bindings CONFIGURE_DEPENDS python/bindings/*.cpp)
nanobind_add_module(_engine NB_SUPPRESS_WARNINGS NOMINSIZE ${bindings} ${bot_sources})
battleship_options(_engine hot)
target_link_libraries(_engine PRIVATE battleship::training fmt::fmt Python::NumPy)
target_compile_definitions(_engine PRIVATE BATTLESHIP_VERSION="${PROJECT_VERSION}")
install(TARGETS _engine LIBRARY DESTINATION battleship)
