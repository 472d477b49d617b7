#include "battleship/tournament/confinement.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "battleship/tournament/entry_files.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/stored_games.h"
#include "kit/environment.h"
#include "kit/process/interpreter.h"

namespace battleship {
namespace {

namespace fs = std::filesystem;

fs::path realPathOf(const fs::path& path) { return kit::resolvePath(fs::absolute(path)).real; }

/// Covering a folder of such a name would take a part of the system away.
bool isSystemsOwn(const fs::path& folder) {
  static const std::set<std::string> names{"usr",  "local",         "share",        "bin",
                                           "sbin", "lib",           "lib64",        "libexec",
                                           "java", "site-packages", "dist-packages"};
  return names.contains(folder.filename()) || kit::pathExists(folder / "os.py");
}

struct Entry : EntryFiles {
  const PlayerSpec* player;
  /// Otherwise it has just the files that its command names.
  bool hasFolder = false;

  [[nodiscard]] bool names(const fs::path& folder) const {
    const auto isIn = [&](const kit::ResolvedPath& path) {
      return kit::isWithin(path.real, folder);
    };
    return std::ranges::any_of(named, isIn) || std::ranges::any_of(namedElsewhere, isIn);
  }
};

/// All the entries of a contest, and what must be kept from them.
class Field {
 public:
  Field(const std::vector<PlayerSpec>& players, const Directories& directories, const fs::path& run,
        const std::vector<std::string>& playersFiles)
      : run_(run.empty() ? run : realPathOf(run)), data_(realPathOf(dataDirectory())) {
    for (const std::string& file : playersFiles) secrets_.insert(realPathOf(file));
    std::set<fs::path> neighbourhoods;
    for (const PlayerSpec& player : players) {
      if (!player.isOutside()) continue;
      entries_.push_back({entryFilesOf(player.command, directories.at(player.name)), &player});
      neighbourhoods.insert(entries_.back().directory);
    }
    if (!run_.empty()) addRun(run_);
    if (!run_.empty() && run_.parent_path() != data_) neighbourhoods.insert(run_.parent_path());
    // Another shard, or the run that a late entry is being checked for, has the same seed.
    for (const fs::path& folder : neighbourhoods) {
      for (const fs::path& child : kit::childrenOf(folder)) {
        if (isTournamentFolder(child) && kit::pathExists(child / kGamesFile) && !isEntrys(child))
          addRun(realPathOf(child));
      }
    }
    disownBorrowedFolders();
    for (Entry& entry : entries_) {
      entry.hasFolder = !entry.folder.empty() && !holdsTooMuch(entry, entry.folder);
    }
  }

  [[nodiscard]] Sandboxes sandboxes() const {
    const kit::Sandbox system;
    Sandboxes all;
    for (const Entry& entry : entries_) {
      const auto sandbox = std::make_shared<kit::Sandbox>(system);
      if (!sandbox->shows(entry.directory) || !isSystemsOwn(entry.directory))
        sandbox->hide(entry.directory);
      showInterpreters(*sandbox, entry);
      hideRivals(*sandbox, entry);
      for (const fs::path& run : runs_) sandbox->hide(run);
      showOwn(*sandbox, entry);
      hideSecrets(*sandbox);
      all[entry.player->name] = sandbox;
    }
    return all;
  }

  [[nodiscard]] std::map<std::string, OwnFiles> ownFiles() const {
    std::set<fs::path> foreign = secrets_;
    foreign.insert(runs_.begin(), runs_.end());
    foreign.insert(data_);
    std::map<std::string, OwnFiles> all;
    for (const Entry& entry : entries_) {
      OwnFiles& own = all[entry.player->name] = {entry.directory, entry.hasFolder, {}, foreign};
      for (const kit::ResolvedPath& path : ownPathsOf(entry)) own.paths.push_back(path.real);
    }
    return all;
  }

 private:
  void addRun(const fs::path& folder) {
    runs_.insert(folder);
    for (const std::string_view name : kAllFiles) secrets_.insert(folder / name);
  }

  [[nodiscard]] bool isEntrys(const fs::path& folder) const {
    return std::ranges::count(entries_, folder, &Entry::folder) > 0;
  }

  /// An entry that is a link into a rival's folder gets nothing, and takes nothing from the rival.
  void disownBorrowedFolders() {
    for (Entry& entry : entries_) {
      const auto isLender = [&](const Entry& rival) {
        return !rival.folder.empty() && rival.folder != rival.directory &&
               kit::isWithin(entry.folder, rival.folder) &&
               entry.first.links.size() > rival.first.links.size();
      };
      if (std::ranges::any_of(entries_, isLender)) entry = {{entry.directory}, entry.player};
    }
  }

  [[nodiscard]] bool holdsTooMuch(const Entry& entry, const fs::path& folder) const {
    const auto holds = [&](const fs::path& path) { return kit::isWithin(path, folder); };
    const auto holdsRival = [&](const Entry& rival) {
      return &rival != &entry && holds(rival.first.real);
    };
    return holds(run_) || folder == data_ || std::ranges::any_of(entries_, holdsRival) ||
           std::ranges::any_of(kit::kScratchFolders, holds) ||
           holds(realPathOf(kit::environment("HOME", "/")));
  }

  /// Whether a path may not be shown, whatever leads to it.
  [[nodiscard]] bool isForbidden(const Entry& entry, const fs::path& path) const {
    const auto isIn = [&](const fs::path& folder) { return kit::isWithin(path, folder); };
    const auto isRivals = [&](const Entry& rival) {
      return &rival != &entry && rival.hasFolder && rival.folder != rival.directory &&
             isIn(rival.folder);
    };
    return std::ranges::any_of(secrets_, isIn) || std::ranges::any_of(entries_, isRivals) ||
           (isIn(data_) && !kit::isWithin(entry.directory, data_)) || isIn("/proc") || isIn("/sys");
  }

  void showInterpreters(kit::Sandbox& sandbox, const Entry& entry) const {
    const kit::Interpreters found = kit::interpretersOf(entry.player->command, entry.directory);
    for (const fs::path& path : found.paths) {
      if (!isForbidden(entry, path)) sandbox.show(path);
    }
    sandbox.show(found.links);
    sandbox.searchFirst(found.searchPath);
    for (const auto& [name, value] : found.variables) sandbox.setVariable(name, value);
  }

  /// It matters for those that lie in the system, or in an interpreter's folder.
  void hideRivals(kit::Sandbox& sandbox, const Entry& entry) const {
    for (const Entry& rival : entries_) {
      if (&rival == &entry || (rival.named.empty() && rival.namedElsewhere.empty())) continue;
      const fs::path& first = rival.first.real;
      const fs::path folder = kit::isFolder(first) ? first : first.parent_path();
      const auto hide = [&](const fs::path& path) {
        // Covering a link would cover its target.
        if (kit::resolvePath(path).real == path && !isSystemsOwn(path)) sandbox.hide(path);
      };
      if (!rival.folder.empty() || !entry.names(folder)) hide(folder);
      hide(first);
      for (const kit::ResolvedPath& path : rival.named) {
        const bool isMine = entry.hasFolder && kit::isWithin(path.real, entry.folder);
        if (!isMine && !rival.hasFolder) hide(path.real);
      }
    }
  }

  [[nodiscard]] std::vector<kit::ResolvedPath> ownPathsOf(const Entry& entry) const {
    std::vector<kit::ResolvedPath> paths = entry.namedElsewhere;
    if (entry.hasFolder) {
      paths.push_back({entry.folder, entry.first.links});
    } else {
      paths.insert(paths.end(), entry.named.begin(), entry.named.end());
    }
    std::erase_if(paths, [&](const kit::ResolvedPath& path) {
      const auto isFirstOf = [&](const Entry& anyone) { return anyone.first.real == path.real; };
      return isForbidden(entry, path.real) ||
             (!isFirstOf(entry) && std::ranges::any_of(entries_, isFirstOf)) ||
             (kit::isFolder(path.real) && holdsTooMuch(entry, path.real));
    });
    return paths;
  }

  void showOwn(kit::Sandbox& sandbox, const Entry& entry) const {
    for (const kit::ResolvedPath& path : ownPathsOf(entry)) {
      sandbox.show(path.real);
      sandbox.show(path.links);
    }
  }

  void hideSecrets(kit::Sandbox& sandbox) const {
    for (const fs::path& folder : {run_, data_}) {
      if (!sandbox.shows(folder) && !sandbox.shows(folder.parent_path())) continue;
      std::error_code cannotBeMade;
      fs::create_directories(folder, cannotBeMade);
      sandbox.hide(folder);
    }
    for (const fs::path& secret : secrets_) {
      if (sandbox.shows(secret) && kit::resolvePath(secret).real == secret) sandbox.hide(secret);
    }
  }

  std::vector<Entry> entries_;
  fs::path run_;
  fs::path data_;
  /// This run, and the others beside it or beside the entries. Each may hold entries too.
  std::set<fs::path> runs_;
  /// The files of those runs, and the players' files.
  std::set<fs::path> secrets_;
};

}  // namespace

Sandboxes sandboxesOf(const std::vector<PlayerSpec>& players, const Directories& directories,
                      const fs::path& run, const std::vector<std::string>& playersFiles) {
  if (std::ranges::none_of(players, &PlayerSpec::isOutside)) return {};
  if (const auto why = kit::Sandbox::whyUnavailable()) {
    throw InputError(
        fmt::format("this machine cannot confine the entries: {}. With --no-sandbox they run "
                    "unconfined, and can read the seed and your files",
                    *why));
  }
  return Field(players, directories, run, playersFiles).sandboxes();
}

std::map<std::string, OwnFiles> ownFilesOf(const std::vector<PlayerSpec>& players,
                                           const Directories& directories, const fs::path& run,
                                           const std::vector<std::string>& playersFiles) {
  return Field(players, directories, run, playersFiles).ownFiles();
}

}  // namespace battleship
