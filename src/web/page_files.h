#pragma once

#include <optional>
#include <string_view>

namespace battleship::web {

struct PageFile {
  std::string_view type;
  std::string_view bytes;
};

/// A file of the page, which is built into the program: `index.html`, for one.
[[nodiscard]] std::optional<PageFile> pageFile(std::string_view name);

}  // namespace battleship::web
