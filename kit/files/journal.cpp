#include "kit/files/journal.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <ctime>
#include <nlohmann/json.hpp>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace kit {
namespace {

constexpr std::size_t kMaxLineBytes = 65'536;
constexpr std::string_view kHashKey = "\"hash\":";

// With sorted keys and no blanks, so that a tool which lays JSON out anew changes no hash.
Digest nextHash(const Digest& previous, std::string_view objectText) {
  return hashOf(toHex(previous) + nlohmann::json::parse(objectText).dump());
}

std::optional<Json> parseObject(std::string_view line) {
  if (line.size() > kMaxLineBytes) return std::nullopt;
  try {
    Json object = parseJson(line);
    return object.is_object() ? std::optional(std::move(object)) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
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
    throw InputError(escaped(path) + " is in use by a game that is still running");
  }
}

}  // namespace

Journal parseJournal(std::string_view bytes) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  Journal journal;
  journal.hasHashes = bytes.find(kHashKey) != std::string_view::npos;
  std::size_t start = bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  for (int number = 1; start < bytes.size(); ++number) {
    const std::size_t end = std::min(bytes.find_first_of("\r\n", start), bytes.size());
    const std::string_view line = trim(bytes.substr(start, end - start));
    start = end + (bytes.substr(end).starts_with("\r\n") ? 2 : 1);
    if (line.empty()) continue;

    auto object = parseObject(line);
    if (!object) {
      const bool isZeroed = !journal.lines.empty() && line.find('\0') != std::string_view::npos &&
                            bytes.find(kHashKey, end) == std::string_view::npos;
      if (end < bytes.size() && !isZeroed && !journal.fault)
        journal.fault = {number, "it is not a line of a log"};
      break;
    }
    addLine(journal, number, std::move(*object));
    journal.wholeBytes = end;
  }
  return journal;
}

Journal readJournal(const std::filesystem::path& path, std::size_t maxBytes) {
  return parseJournal(readFile(path, maxBytes));
}

std::string chainedLine(Json object, Digest& chain) {
  chain = nextHash(chain, compact(object));
  object["hash"] = toHex(chain);
  return compact(object) + '\n';
}

JournalWriter::JournalWriter(const std::filesystem::path& path, const Json& header)
    : path_(path), file_(createPrivateFile(path)), header_(compact(header)) {
  try {
    lock(file_, path_);
    append(header);
  } catch (...) {
    unlink(path.c_str());
    throw;
  }
}

JournalWriter::JournalWriter(const std::filesystem::path& path, std::size_t maxBytes)
    : path_(path), file_(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC)) {
  if (!file_.isOpen()) {
    throw InputError(fmt::format("cannot write {}: {}", escaped(path), std::strerror(errno)));
  }
  lock(file_, path_);
  const Journal journal = readJournal(path, maxBytes);
  if (journal.fault) throw InputError(describe(*journal.fault, path));
  if (journal.lines.empty()) throw InputError(escaped(path) + " has no whole line");

  // The last line's end goes too, since it may be missing, and is written anew.
  if (ftruncate(file_.get(), static_cast<off_t>(journal.wholeBytes)) != 0) {
    throw std::runtime_error(
        fmt::format("cannot write {}: {}", escaped(path), std::strerror(errno)));
  }
  writeAll(file_, "\n", path_);
  size_ = journal.wholeBytes + 1;
  chain_ = journal.lines.back().hash;
  header_ = journal.lines.front().text;
}

JournalWriter::~JournalWriter() {
  if (file_.isOpen() && syncs_ && syncedSize_ != size_) fdatasync(file_.get());
}

void JournalWriter::sync() {
  if (!syncs_ || syncedSize_ == size_) return;
  syncData(file_, path_);
  if (syncedSize_ == 0) syncName(path_);
  syncedSize_ = size_;
}

void JournalWriter::rewrite(const std::function<void(JournalWriter&)>& fill) {
  const auto target = std::filesystem::canonical(path_);
  JournalWriter draft(draftBeside(target), parseJson(header_));
  try {
    fill(draft);
    draft.sync();
    std::filesystem::rename(draft.path_, target);
  } catch (...) {
    unlink(draft.path_.c_str());
    throw;
  }
  draft.path_ = path_;
  *this = std::move(draft);
  syncName(target);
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

std::string describe(const LineFault& fault, const std::filesystem::path& path) {
  return fmt::format("{}, line {}: {}", escaped(path), fault.line, fault.message);
}

bool isBeingWritten(const std::filesystem::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return file.isOpen() && flock(file.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

std::string timestamp() {
  const std::time_t now = std::time(nullptr);
  std::tm utc{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&now, &utc));
  return text.data();
}

}  // namespace kit
