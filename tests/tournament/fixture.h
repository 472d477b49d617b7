#pragma once

#include <gtest/gtest.h>

#include <filesystem>

#include "battleship/tournament/tournament.h"
#include "kit/files/files.h"
#include "support/scratch_folder.h"

namespace battleship {

namespace fs = std::filesystem;

inline std::string bytesOf(const fs::path& path) { return kit::readFile(path, 10'000'000); }

/// Fires in reading order, and in one game of three at a cell twice.
class Clumsy final : public Strategy {
  void newGame(Random& random) override { slips_ = random.below(3) == 0; }
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called,
                          Random& /*random*/) override {
    return slips_ ? GridPosition('A', 1) : *(grid.unshot() - called).begin();
  }
  bool slips_ = false;
};

class Tournament : public testing::Test {
 protected:
  Tournament() {
    registry.addStrategy({"clumsy", "", [](const Rules&) { return std::make_unique<Clumsy>(); }});
  }

  TournamentResults run(const std::string& folder) {
    settings.folder = scratch / folder;
    return runTournament(registry, settings);
  }

  void expectSameFiles(const std::string& left, const std::string& right) {
    for (const auto& file : fs::recursive_directory_iterator(scratch / left)) {
      if (file.is_directory()) continue;
      EXPECT_EQ(bytesOf(file), bytesOf(scratch / right / fs::relative(file, scratch / left)))
          << file;
    }
  }

  test::ScratchFolder scratchFolder;
  const fs::path scratch = scratchFolder.path();
  Registry registry = Registry::builtIn();
  TournamentSettings settings{.players = {"dfs", "parity", "clumsy"},
                              .rules = Rules::parse("classic,rows=6,columns=7,fleet=3+2"),
                              .games = 7,
                              .seed = "1"};
};

}  // namespace battleship
