#include "battleship/web/page_files.h"

#include <map>

namespace battleship::web {

api::Response pageResponse(const api::Request& request) {
  static const std::map<std::string_view, std::string_view> kFiles{
#include "embedded/board.inc"
#include "embedded/live.inc"
      {
          "nacl.js",
#include "embedded/nacl.js.inc"
      },
  };
  const std::string_view path = request.path;
  const bool isIndex = path == "/" || path == "/stats" || path == "/solver" || path == "/daily" ||
                       path.starts_with("/m/") || path.starts_with("/e/");
  const std::string_view name = isIndex ? "index.html" : path.substr(path.starts_with('/') ? 1 : 0);
  const auto file = kFiles.find(name);
  if (file == kFiles.end() || (request.method != "GET" && request.method != "HEAD")) {
    throw api::Refusal(api::Status::NotFound, "there is no such page");
  }
  return {.body = std::string(file->second),
          .type = name.ends_with(".js")    ? "text/javascript; charset=utf-8"
                  : name.ends_with(".css") ? "text/css; charset=utf-8"
                                           : "text/html; charset=utf-8"};
}

}  // namespace battleship::web
