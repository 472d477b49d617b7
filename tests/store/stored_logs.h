#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>

#include "battleship/seat/local_game.h"
#include "battleship/store/database.h"
#include "support/scratch_folder.h"

namespace battleship::store {

/// A data folder, with its database and a way to play matches into it.
class StoredLogs : public testing::Test {
 protected:
  [[nodiscard]] LogHeader terminalMatch(const std::string& name) const {
    return {.rules = rules, .players = {{name}, {"Computer", "dfs"}}, .owner = Side::A};
  }

  /// Without an `id`, a guest's.
  [[nodiscard]] LogHeader servedMatch(const std::string& name, const std::string& id = "") const {
    return {.kind = MatchKind::Web,
            .rules = rules,
            .players = {{.name = name, .id = id}, {"Computer", "dfs"}}};
  }

  /// Both sides use `fleet`, and side A resigns.
  void logMatch(const std::string& file, const LogHeader& header) {
    seat::LocalGame game(pathOf(file), header);
    for (const Side side : kSides) game.send(side, table::Place{fleet});
    game.send(Side::A, table::GiveUp{});
  }

  [[nodiscard]] std::filesystem::path pathOf(const std::string& file) const {
    return folder.path() / file;
  }

  test::ScratchFolder folder;
  const std::shared_ptr<Database> database = std::make_shared<Database>(folder.path());
  const Rules rules = Rules::parse("classic");
  const Fleet fleet = parseFleetLine("A1-A5 C2-F2 C5-C7 H8-J8 J1-J2");
};

}  // namespace battleship::store
