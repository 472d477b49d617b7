#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "battleship/record/match_record.h"
#include "battleship/tournament/games_csv.h"
#include "battleship/tournament/packed_games.h"

namespace battleship {

/// How many bytes of each file belong to whole games.
struct FileSizes {
  std::uint64_t games = 0;
  std::uint64_t moves = 0;
  std::uint64_t forfeits = 0;
};

/// Throws `IllegalMove` or `InputError` unless the game's moves lead to its row.
[[nodiscard]] MatchRecord recordOf(const Plan& plan, const GameEntry& game);

/// Reads a folder's games in order, one at a time. It ends at the first game that is torn: a kill
/// can cut any file short, and a power cut can also leave zeros where its last blocks should be.
class FolderReader {
 public:
  FolderReader(std::filesystem::path folder, const Plan& plan);

  /// Valid until the next call. Throws `InputError`, naming the file and the line or the game.
  [[nodiscard]] std::optional<GameEntry> next();
  /// Reads on to that game. Throws `InputError` if there is none.
  [[nodiscard]] GameEntry find(std::uint64_t number);

  /// Up to the end of the game that `next` has just given.
  [[nodiscard]] const FileSizes& sizesRead() const { return sizes_; }
  /// Whether the rows so far differ from ours in their bytes, as after a spreadsheet saved them.
  [[nodiscard]] bool wasResaved() const { return wasResaved_; }

 private:
  [[nodiscard]] std::optional<GameRow> nextRow();
  [[nodiscard]] std::optional<GameRow> parseLine(std::string_view line);
  [[nodiscard]] bool readMoves(const GameRow& row);
  void readForfeit(std::uint64_t game);
  [[nodiscard]] bool appendMoveBytes(std::size_t count);

  std::filesystem::path folder_;
  const Plan& plan_;
  GamesCsv csv_;
  std::ifstream games_;
  std::ifstream moves_;
  std::ifstream forfeits_;
  std::uint64_t nextGame_;
  std::uint64_t lineNumber_ = 0;
  FileSizes sizes_;
  bool wasResaved_ = false;
  std::string line_;
  std::string ownLine_;
  std::string record_;
  std::string forfeit_;
};

}  // namespace battleship
