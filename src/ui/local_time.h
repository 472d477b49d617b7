#pragma once

#include <optional>
#include <string>

namespace battleship::ui {

/// "2026-12-25T10:30:00Z" in this machine's time zone: "2026-12-25 11:30 CET". Nothing for any
/// other text.
[[nodiscard]] std::optional<std::string> localTime(const std::string& timestamp);

}  // namespace battleship::ui
