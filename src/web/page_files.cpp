#include "battleship/web/page_files.h"

#include <map>

namespace battleship::web {
namespace {

const std::map<std::string_view, std::string_view>& pageFiles() {
  static const std::map<std::string_view, std::string_view> kFiles{
#include "embedded/board.inc"
#include "embedded/live.inc"
      {
          "nacl.js",
#include "embedded/nacl.js.inc"
      },
      {
          "connect.py",
#include "embedded/connect.py.inc"
      },
  };
  return kFiles;
}

bool isSinglePage(std::string_view segment) {
  return segment.empty() || segment == "stats" || segment == "solver" || segment == "daily" ||
         segment == "ladder";
}

bool hasPagesBelow(std::string_view segment) {
  return segment == "m" || segment == "e" || segment == "ladder";
}

/// `name` is a path without its first slash.
bool isShownByIndex(std::string_view name) {
  const std::string_view segment = name.substr(0, name.find('/'));
  const std::string_view rest = name.substr(segment.size());
  return (isSinglePage(segment) && rest.size() <= 1) || (hasPagesBelow(segment) && !rest.empty());
}

// The security policy forbids <base>, and a relative address would go astray at `/path`, which a
// proxy may pass on just as it does `/path/`.
std::string withPathsUnder(std::string_view publicPath, std::string page) {
  constexpr std::string_view kOwnPath = "=\"/";
  for (auto at = page.find(kOwnPath); at != std::string::npos; at = page.find(kOwnPath, at + 1)) {
    page.insert(at + kOwnPath.size() - 1, publicPath);
  }
  return page;
}

}  // namespace

api::Response pageResponse(const api::Request& request, std::string_view publicPath) {
  std::string_view name = request.path;
  if (name.starts_with('/')) name.remove_prefix(1);
  if (isShownByIndex(name)) name = "index.html";
  const auto file = pageFiles().find(name);
  if (file == pageFiles().end() || (request.method != "GET" && request.method != "HEAD")) {
    throw api::Refusal(api::Status::NotFound, "there is no such page");
  }
  std::string body(file->second);
  if (name.ends_with(".js"))
    return {.body = std::move(body), .type = "text/javascript; charset=utf-8"};
  if (name.ends_with(".css")) return {.body = std::move(body), .type = "text/css; charset=utf-8"};
  if (name.ends_with(".py")) {
    return {.body = std::move(body),
            .type = "text/x-python",
            .headers = {{"Content-Disposition", "attachment; filename=" + std::string(name)}}};
  }
  return {.body = withPathsUnder(publicPath, std::move(body)), .type = "text/html; charset=utf-8"};
}

bool isOwnSegment(std::string_view segment) {
  return segment == "api" || isSinglePage(segment) || hasPagesBelow(segment) ||
         pageFiles().contains(segment);
}

}  // namespace battleship::web
