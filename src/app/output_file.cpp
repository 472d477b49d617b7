#include "battleship/app/output_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "battleship/app/preferences.h"
#include "battleship/core/errors.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/stored_games.h"
#include "kit/files/files.h"

namespace battleship::app {

void requireNotReserved(const std::filesystem::path& path) {
  const auto resolved = [](const std::filesystem::path& given) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(given, ignored), ignored);
  };
  const auto isTournaments = [](const std::filesystem::path& file) {
    return std::count(kAllFiles.begin(), kAllFiles.end(), file.filename().string()) > 0 &&
           isTournamentFolder(file.parent_path());
  };
  const std::filesystem::path file = resolved(path);
  const bool isPreferences = !file.empty() && file == resolved(preferencesPath());
  if (isPreferences || isTournaments(file) || isTournaments(file.parent_path())) {
    throw InputError(kit::escaped(path) + " belongs to " +
                     (isPreferences ? "the menu" : "a tournament") +
                     ", and is never overwritten; give another name");
  }
}

void requirePageMayGoTo(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::filesystem::path file = std::filesystem::canonical(path, ignored);
  if (!std::filesystem::is_regular_file(file, ignored) || std::filesystem::is_empty(file))
    return requireNotReserved(path);
  std::string start(4096, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  // Logs and sheets, even damaged ones, have lines that start an object; no page starts so.
  const bool isLog = start.find('{') < 4 || start.find("\"battleship-") < start.find('<');
  const bool isReport = start.find("<title>Battleship tournament") != std::string::npos;
  const bool isPage = file.extension() == ".html" || start.starts_with("<!doctype html>");
  if (isLog || isReport || !isPage) {
    throw InputError(fmt::format("{} is {}, and is never overwritten; give another name",
                                 kit::escaped(path),
                                 isReport ? "a tournament's report" : "not a replay page"));
  }
  requireNotReserved(path);
}

}  // namespace battleship::app
