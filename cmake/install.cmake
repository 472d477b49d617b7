include(CMakePackageConfigHelpers)

# The headers that docs/library.md names. Those that they include are installed with them.
set(headers core/board.h core/fleet.h core/match.h core/opponent_grid.h core/own_grid.h core/rules.h
            strategies/odds.h strategies/past_game.h strategies/placer.h strategies/registry.h strategies/strategy.h
            record/match_log.h record/verify.h play/player.h play/referee.h play/strategy_player.h
            tournament/stored_games.h tournament/tournament.h)
set(installed "")
while(headers)
  list(POP_FRONT headers header)
  if(NOT header IN_LIST installed)
    list(APPEND installed ${header})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES src/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/battleship/${folder})
    file(STRINGS src/${header} includes REGEX "^#include \"battleship/")
    list(TRANSFORM includes REPLACE "#include \"battleship/(.*)\".*" "\\1")
    list(APPEND headers ${includes})
  endif()
endwhile()
# Each beside the one header that includes it, so that it takes no name in the system's include folder.
install(FILES kit/errors.h kit/random.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/battleship/core/kit)
install(FILES kit/ratings/types.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/battleship/tournament/kit/ratings)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/battleship)
install(TARGETS battleship_engine ${engine_libraries} EXPORT battleship)
install(EXPORT battleship NAMESPACE battleship:: FILE battleshipTargets.cmake DESTINATION ${config_dir})
write_basic_package_version_file(battleshipConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/battleshipConfig.cmake ${PROJECT_BINARY_DIR}/battleshipConfigVersion.cmake
        DESTINATION ${config_dir})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

function(install_program name)
  # The program writes these from its own table of commands, so they cannot fall behind it.
  add_custom_command(TARGET ${name} POST_BUILD
                     COMMAND ${name} generate man > ${name}.6
                     COMMAND ${name} generate bash > ${name}.bash
                     COMMAND ${name} generate zsh > ${name}.zsh)
  install(TARGETS ${name} ${ARGN})
  install(FILES ${PROJECT_BINARY_DIR}/${name}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 ${ARGN})
  install(FILES ${PROJECT_BINARY_DIR}/${name}.bash RENAME ${name}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions ${ARGN})
  # zsh looks in site-functions below /usr/local, and Debian's in vendor-completions below /usr.
  foreach(folder site-functions vendor-completions)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.zsh RENAME _${name}
            DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} ${ARGN})
  endforeach()
endfunction()

if(BATTLESHIP_PROGRAM)
  install_program(battleship)
  if(BATTLESHIP_PARLOUR)
    # ./run builds it only when asked, and what ./run has built can be installed.
    install_program(parlour OPTIONAL)
  endif()
  # systemd looks in lib, whatever the system calls its folder of libraries.
  install(FILES packaging/battleship.service DESTINATION lib/systemd/system)
  install(PROGRAMS packaging/battleship-backup TYPE BIN)
  install(FILES README.md CHANGELOG.md protocol.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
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
# Contests confine their entries with it.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap")
# A public server needs the first two, and a program that links the engine the others.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx, rsync, cmake, pkg-config, libfmt-dev, libsodium-dev, libicu-dev")
include(CPack)
