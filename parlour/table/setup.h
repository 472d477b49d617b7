#pragma once

#include <array>

#include "kit/commands/command.h"
#include "parlour/table/board.h"

namespace parlour {

inline constexpr std::array<std::string_view, 4> kSeatOptions{"first", "second", "third", "fourth"};

[[nodiscard]] bool isPuzzle(const std::string& game);
/// `setup` as these options change it. Every fault here is an `InputError`.
[[nodiscard]] Setup withOptions(Setup setup, const kit::Arguments& options);
/// A person whose name is safe to show and to save.
[[nodiscard]] Seat personNamed(std::string_view name);
[[nodiscard]] std::unique_ptr<Board> newBoard(const Setup& setup);

}  // namespace parlour
