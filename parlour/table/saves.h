#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "parlour/table/setup.h"

// A game is saved as its options and its moves, so that undo and the rules for draws reach back
// past a resume. The classic commands have a format of their own, which holds only the position.

namespace parlour {

[[nodiscard]] std::string writeSave(const Board& board);
[[nodiscard]] std::unique_ptr<Board> readSave(const std::string& game, std::string_view text);
/// "Alice v easy, 3x3, 12 moves", for a list of saved games.
[[nodiscard]] std::string summaryOf(const Board& board);

/// `NineAlmonds` for `almonds`.
[[nodiscard]] std::string classicNameOf(const std::string& game);
[[nodiscard]] std::string writeClassic(const Board& board);
[[nodiscard]] std::unique_ptr<Board> readClassic(const Setup& setup, std::string_view text);

}  // namespace parlour
