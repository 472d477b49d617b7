#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "parlour/rules/reversi.h"

// Reversi as its players write it: `A1` is the top left square, and Black is `X` or `*`.

namespace parlour {

/// `kPass` is `pass`.
[[nodiscard]] std::string reversiName(Move move);
/// In any case.
[[nodiscard]] std::optional<Move> reversiMove(std::string_view name);

/// 64 of `X`, `O` and `-`, with A1 to H1 first, and then the side to move unless `toMove` gives
/// it. Throws `InputError`.
[[nodiscard]] Reversi parseReversi(std::string_view text, std::optional<int> toMove = {});
[[nodiscard]] std::string textOf(const Reversi& position);

/// After moves such as `F5d6C3` or `1. f5 d6`. A pass may be left out. Throws `InputError`.
[[nodiscard]] Reversi afterTranscript(Reversi position, std::string_view moves);

/// Why a move that is not allowed is not: `it is taken`.
[[nodiscard]] std::string objectionTo(const Reversi& position, Move move);

}  // namespace parlour
