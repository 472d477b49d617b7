#include "battleship/record/journal.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <ctime>
#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"

namespace battleship {
namespace {

constexpr std::size_t kMaxLineBytes = 65'536;
constexpr int kMaxDepth = 8;

std::string compact(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// With sorted keys and no blanks, so that a tool which lays JSON out anew changes no hash.
Digest nextHash(const Digest& previous, std::string_view objectText) {
  return hashOf(toHex(previous) + nlohmann::json::parse(objectText).dump());
}

std::optional<Json> parseObject(std::string_view line) {
  if (line.size() > kMaxLineBytes) return std::nullopt;
  bool isTooDeep = false;
  const auto watchDepth = [&](int depth, Json::parse_event_t, Json&) {
    isTooDeep = isTooDeep || depth > kMaxDepth;
    return !isTooDeep;
  };
  Json object = Json::parse(line, watchDepth, false);
  if (isTooDeep || !object.is_object()) return std::nullopt;
  return object;
}

std::string textOrEmpty(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

void addLine(Journal& journal, int number, Json object) {
  if (journal.lines.empty()) journal.format = textOrEmpty(object, "format");
  const std::string stated = textOrEmpty(object, "hash");
  object.erase("hash");
  JournalLine line{number, compact(object), {}};
  line.hash = nextHash(journal.lines.empty() ? Digest{} : journal.lines.back().hash, line.text);
  if (stated != toHex(line.hash) && !journal.fault) {
    journal.fault = {
        number, "its hash is wrong: it was edited, or a line was dropped, doubled or moved here"};
  }
  journal.lines.push_back(std::move(line));
}

void lock(const Descriptor& file, const std::filesystem::path& path) {
  if (flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(shown(path) + " is in use by a game that is still running");
  }
}

}  // namespace

Journal parseJournal(std::string_view bytes) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  Journal journal;
  journal.hasHashes = bytes.find("\"hash\":") != std::string_view::npos;
  std::size_t start = bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  for (int number = 1; start < bytes.size(); ++number) {
    const std::size_t end = std::min(bytes.find_first_of("\r\n", start), bytes.size());
    const std::string_view line = trim(bytes.substr(start, end - start));
    start = end + (bytes.substr(end).starts_with("\r\n") ? 2 : 1);
    if (line.empty()) continue;

    auto object = parseObject(line);
    if (!object) {
      const bool isCutShort = end == bytes.size();
      if (!isCutShort && !journal.fault) journal.fault = {number, "it is not a line of a log"};
      break;
    }
    addLine(journal, number, std::move(*object));
    journal.wholeBytes = end;
  }
  return journal;
}

Journal readJournal(const std::filesystem::path& path) {
  return parseJournal(readFile(path, kMaxJournalBytes));
}

std::string chainedLine(Json object, Digest& chain) {
  chain = nextHash(chain, compact(object));
  object["hash"] = toHex(chain);
  return compact(object) + '\n';
}

JournalWriter::JournalWriter(const std::filesystem::path& path, const Json& header)
    : path_(path), file_(createPrivateFile(path)) {
  try {
    lock(file_, path_);
    append(header);
  } catch (...) {
    unlink(path.c_str());
    throw;
  }
}

JournalWriter::JournalWriter(const std::filesystem::path& path)
    : path_(path), file_(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC)) {
  if (!file_.isOpen()) {
    throw InputError(fmt::format("cannot write {}: {}", shown(path), std::strerror(errno)));
  }
  lock(file_, path_);
  const Journal journal = readJournal(path);
  if (journal.fault) throw InputError(describe(*journal.fault, path));
  if (journal.lines.empty()) throw InputError(shown(path) + " has no whole line");

  // The last line's end goes too, since it may be missing, and is written anew.
  if (ftruncate(file_.get(), static_cast<off_t>(journal.wholeBytes)) != 0) {
    throw std::runtime_error(fmt::format("cannot write {}: {}", shown(path), std::strerror(errno)));
  }
  writeAll(file_, "\n", path_);
  size_ = journal.wholeBytes + 1;
  chain_ = journal.lines.back().hash;
}

void JournalWriter::append(const Json& object) {
  Digest chain = chain_;
  const std::string line = chainedLine(object, chain);
  try {
    writeAll(file_, line, path_);
  } catch (...) {
    // If this fails too, the torn line is the last, which readers leave out.
    std::ignore = ftruncate(file_.get(), static_cast<off_t>(size_));
    throw;
  }
  size_ += line.size();
  chain_ = chain;
}

std::string describe(const LogFault& fault, const std::filesystem::path& path) {
  return fmt::format("{}, line {}: {}", shown(path), fault.line, fault.message);
}

bool isBeingWritten(const std::filesystem::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return file.isOpen() && flock(file.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

std::vector<std::filesystem::path> recentJournals() {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> found;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(dataDirectory(), ignored)) {
    if (entry.path().extension() == ".jsonl" && entry.is_regular_file(ignored)) {
      found.emplace_back(entry.last_write_time(ignored), entry.path());
    }
  }
  std::sort(found.rbegin(), found.rend());
  std::vector<std::filesystem::path> paths;
  paths.reserve(found.size());
  for (auto& [written, path] : found) paths.push_back(std::move(path));
  return paths;
}

std::string timestamp() {
  const std::time_t now = std::time(nullptr);
  std::tm utc{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&now, &utc));
  return text.data();
}

}  // namespace battleship
