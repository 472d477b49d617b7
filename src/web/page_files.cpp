#include "battleship/web/page_files.h"

#include <map>

namespace battleship::web {

std::optional<PageFile> pageFile(std::string_view name) {
  static const std::map<std::string_view, std::string_view> kFiles{
#include "embedded/board.inc"
#include "embedded/live.inc"
      {
          "nacl.js",
#include "embedded/nacl.js.inc"
      },
  };
  const auto file = kFiles.find(name);
  if (file == kFiles.end()) return std::nullopt;
  return PageFile{name.ends_with(".js")    ? "text/javascript; charset=utf-8"
                  : name.ends_with(".css") ? "text/css; charset=utf-8"
                                           : "text/html; charset=utf-8",
                  file->second};
}

}  // namespace battleship::web
