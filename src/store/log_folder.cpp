#include "battleship/store/log_folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <memory>
#include <system_error>

#include "battleship/core/errors.h"
#include "battleship/files/match_journal.h"
#include "battleship/files/sheet_log.h"
#include "battleship/record/log_json.h"
#include "battleship/store/person.h"
#include "kit/files/journal_file.h"

namespace battleship::store {
namespace {

std::chrono::nanoseconds sinceEpoch(const timespec& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

Stamp stampOfStatus(const struct stat& status) {
  // File times move in steps: of the kernel's tick, or of up to two seconds on older file systems.
  const std::chrono::milliseconds step(status.st_ctim.tv_nsec == 0 ? 2000 : 20);
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  if (std::chrono::abs(now - sinceEpoch(status.st_ctim)) < step) return kUnsettled;
  const std::array<std::int64_t, 4> facts{static_cast<std::int64_t>(status.st_ino), status.st_size,
                                          sinceEpoch(status.st_mtim).count(),
                                          sinceEpoch(status.st_ctim).count()};
  const std::string_view bytes(reinterpret_cast<const char*>(facts.data()), sizeof facts);
  return static_cast<Stamp>(quickHash(bytes) >> 1 | 1);
}

/// With any byte-order mark and blank lines before it, which `parseJournal` takes.
std::string_view firstLineOf(std::string_view bytes) {
  return bytes.substr(0, bytes.find_first_of("\r\n", bytes.find('{')));
}

[[noreturn]] void failToList(const std::filesystem::path& folder) {
  throw std::system_error(errno, std::generic_category(), "cannot read " + kit::escaped(folder));
}

}  // namespace

LogFolder::LogFolder(std::filesystem::path path)
    : path_(std::move(path)), folder_(open(path_.c_str(), O_PATH | O_CLOEXEC)) {
  if (!folder_.isOpen() && errno != ENOENT && errno != ENOTDIR) failToList(path_);
}

// The standard library's iterator makes a path of every entry, which takes several times as long.
void LogFolder::list(const std::function<void(std::string_view)>& visit) const {
  if (!folder_.isOpen()) return;
  const auto close = [](DIR* opened) { closedir(opened); };
  const std::unique_ptr<DIR, decltype(close)> entries(opendir(path_.c_str()));
  if (!entries) failToList(path_);
  while (const dirent* entry = readdir(entries.get())) {
    if (isLogName(entry->d_name)) visit(entry->d_name);
  }
}

Stamp LogFolder::stampOf(const std::string& file) const {
  struct stat status {};
  return fstatat(folder_.get(), file.c_str(), &status, 0) == 0 ? stampOfStatus(status) : kMissing;
}

LogStart LogFolder::readStart(const std::string& file) const {
  struct stat status {};
  if (fstatat(folder_.get(), file.c_str(), &status, 0) != 0) return {file};
  LogStart start{file, stampOfStatus(status), sinceEpoch(status.st_mtim).count()};
  if (!S_ISREG(status.st_mode)) {
    start.kind = LogKind::NoMatch;
    return start;
  }
  std::optional<std::string> bytes;
  try {
    bytes = kit::readFile(pathOf(file), kit::kMaxJournalBytes);
    const kit::Journal journal = kit::parseJournal(firstLineOf(*bytes));
    if (journal.format == kSheetFormat) start.kind = LogKind::NoMatch;
    if (journal.format != kMatchLogFormat) return start;
    start.header = parseHeader(journal.lines.front().text);
    start.kind = isServed(*start.header) ? LogKind::Served : LogKind::Terminal;
  } catch (const InputError&) {
    // `stats` names a damaged log. One that could not be read at all is tried again next time.
    if (!bytes) start.stamp = kUnsettled;
  }
  return start;
}

}  // namespace battleship::store
