#include "battleship/files/data_directory.h"

#include <fmt/format.h>

#include <array>
#include <ctime>
#include <set>

#include "battleship/core/errors.h"
#include "battleship/files/key_file.h"
#include "battleship/files/match_journal.h"
#include "battleship/files/sheet_log.h"

namespace battleship {
namespace {

bool canResume(const std::filesystem::path& path) {
  try {
    if (kit::isBeingWritten(path)) return false;
    if (isSheet(path)) return !readSheet(path).isOver();
    const MatchRecord record = readUnfinishedMatch(path);
    if (record.header().network) std::ignore = loadKeyBeside(path, record.header());
    // A server's matches are for the server to go on with.
    return record.header().kind != MatchKind::Web || record.header().owner;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::filesystem::path dataDirectory() { return kit::dataHome() / "battleship"; }

std::filesystem::path freshLogPath(std::string_view label) {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%F-%H%M%S", localtime_r(&now, &local));
  return dataDirectory() /
         fmt::format("{}-{}-{:.6}.jsonl", stamp.data(), label, kit::toHex(kit::randomSecret()));
}

std::vector<std::filesystem::path> recentJournals() {
  std::set<std::pair<std::filesystem::file_time_type, std::filesystem::path>, std::greater<>> found;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(dataDirectory(), ignored)) {
    if (entry.path().extension() == ".jsonl" && entry.is_regular_file(ignored)) {
      found.emplace(entry.last_write_time(ignored), entry.path());
    }
  }
  std::vector<std::filesystem::path> paths;
  paths.reserve(found.size());
  for (const auto& [written, path] : found) paths.push_back(path);
  return paths;
}

std::filesystem::path latestResumable() {
  for (const auto& path : recentJournals()) {
    if (canResume(path)) return path;
  }
  throw InputError("there is no unfinished match in " + kit::escaped(dataDirectory()) +
                   "; if its log is elsewhere, name it");
}

}  // namespace battleship
