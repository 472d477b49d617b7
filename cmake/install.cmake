include(CMakePackageConfigHelpers)

# These are a promise to programs written against a release. Add one only on purpose.
set(public_headers
    core/area.h core/audit.h core/board.h core/errors.h core/event.h core/fleet.h core/fleet_text.h
    core/grid_position.h core/inline_list.h core/layout_search.h core/match.h core/opponent_grid.h
    core/own_grid.h core/random.h core/rules.h core/ship.h core/shot.h core/side.h
    strategies/odds.h strategies/placer.h strategies/registry.h strategies/strategy.h
    record/digest.h record/log_entry.h record/log_fault.h record/match_log.h record/match_record.h
    record/verify.h
    play/player.h play/referee.h play/strategy_player.h
    bots/time_limits.h
    tournament/stored_games.h tournament/tournament.h)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES src/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/battleship/${folder})
endforeach()

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/battleship)
install(TARGETS battleship_engine battleship_core battleship_strategies battleship_record
                battleship_play battleship_bots battleship_tournament EXPORT battleship)
install(EXPORT battleship NAMESPACE battleship:: FILE battleshipTargets.cmake DESTINATION ${config_dir})
write_basic_package_version_file(battleshipConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/battleshipConfig.cmake ${PROJECT_BINARY_DIR}/battleshipConfigVersion.cmake
        DESTINATION ${config_dir})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

if(BATTLESHIP_PROGRAM)
  # The program writes these from its own table of commands, so they cannot fall behind it.
  add_custom_command(TARGET battleship POST_BUILD
                     COMMAND battleship generate man > battleship.6
                     COMMAND battleship generate bash > battleship.bash
                     COMMAND battleship generate zsh > battleship.zsh)
  install(TARGETS battleship)
  install(FILES ${PROJECT_BINARY_DIR}/battleship.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${PROJECT_BINARY_DIR}/battleship.bash RENAME battleship
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # zsh looks in site-functions below /usr/local, and Debian's in vendor-completions below /usr.
  foreach(folder site-functions vendor-completions)
    install(FILES ${PROJECT_BINARY_DIR}/battleship.zsh RENAME _battleship
            DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
  install(FILES README.md protocol.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
  install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR} USE_SOURCE_PERMISSIONS
          PATTERN build EXCLUDE PATTERN __pycache__ EXCLUDE)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The battleship developers")
set(CPACK_PACKAGE_DESCRIPTION "Play in a terminal, against the computer or over a LAN with proof of fair play.
Run tournaments between bots, replay matches, or link the engine into a program.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only a program that links the engine needs these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, pkg-config, libfmt-dev, libsodium-dev")
include(CPack)
