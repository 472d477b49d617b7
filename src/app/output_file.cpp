#include "battleship/app/output_file.h"

#include <algorithm>

#include "battleship/app/preferences.h"
#include "battleship/core/errors.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/stored_games.h"
#include "battleship/ui/replay/replay_page.h"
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
  ui::requirePageMayReplace(path);
  requireNotReserved(path);
}

}  // namespace battleship::app
