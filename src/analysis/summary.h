#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/play/moves.h"

namespace battleship {

/// The shots that show where someone likes to look, before the answers lead them.
inline constexpr std::size_t kOpeningShots = 20;

/// All that the statistics need of one side of a log. Its texts are safe to print. Of a live match
/// it holds only that it is unfinished.
struct Summary {
  /// A stored index keeps these by their numbers.
  enum class Result : std::uint8_t { Unfinished, Won, Lost, Damaged };

  Result result = Result::Unfinished;
  /// Of the log's bytes. Whoever keeps the history sets it, to tell copies of a log.
  std::string hash{};
  std::string opponent{};
  /// Empty for a person or a peer.
  std::string opponentBot{};
  Accuracy accuracy{};
  int rows = 0;
  int columns = 0;
  /// Cells by their place in reading order. No ships if the fleet is unknown.
  std::vector<int> ships{};
  std::vector<int> opening{};
};

/// Throws `InputError`, with the line where there is one, if the log is damaged.
[[nodiscard]] PerSide<Summary> summarizeLog(std::string_view bytes);

}  // namespace battleship
