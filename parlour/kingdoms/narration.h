#pragma once

#include "parlour/kingdoms/view.h"

namespace parlour::kingdoms {

inline constexpr std::string_view kTitle = "War of the Three Kingdoms";
inline constexpr std::string_view kTableHeading =
    " # General         Role     Health Cards Dist In front (skill)";

[[nodiscard]] std::string nameAt(const View& view, Seat seat);
[[nodiscard]] std::string narrate(const View& view, const Event& event);
/// A row below `kTableHeading`.
[[nodiscard]] std::string rowOf(const View& view, Seat seat);
/// Who the viewer is, and their hand; or how the game ended.
[[nodiscard]] std::string statusOf(const View& view);
[[nodiscard]] std::string questionOf(const View& view);
/// Paragraphs, a line each.
[[nodiscard]] std::string rulesText();

}  // namespace parlour::kingdoms
