#pragma once

#include <filesystem>
#include <string>

namespace battleship {

/// Something wrong at a line of a log.
struct LogFault {
  int line;
  std::string message;
};

/// `FILE, line 7: MESSAGE`.
[[nodiscard]] std::string describe(const LogFault& fault, const std::filesystem::path& path);

}  // namespace battleship
