#include "kit/files/journal_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <nlohmann/json.hpp>
#include <utility>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace kit {

Descriptor openLocked(const std::filesystem::path& path, bool isNew) {
  Descriptor file = isNew ? createPrivateFile(path)
                          : Descriptor(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!file.isOpen()) throw InputError(failure("write", path));
  if (flock(file.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return file;
  if (isNew) unlink(path.c_str());
  throw InputError(escaped(path) + " is in use by a game that is still running");
}

void appendWhole(const Descriptor& file, std::string_view bytes,
                 const std::filesystem::path& path) {
  // One write nearly always takes it all, and then the file's size need not be asked for.
  const ssize_t written = std::max<ssize_t>(write(file.get(), bytes.data(), bytes.size()), 0);
  if (written == std::ssize(bytes)) return;
  const off_t size = lseek(file.get(), 0, SEEK_END) - written;
  try {
    writeAll(file, bytes.substr(static_cast<std::size_t>(written)), path);
  } catch (...) {
    // If this fails too, the torn line is the last, which readers leave out.
    std::ignore = ftruncate(file.get(), size);
    throw;
  }
}

Journal readJournal(const std::filesystem::path& path, std::size_t maxBytes) {
  return parseJournal(readFile(path, maxBytes));
}

JournalWriter::JournalWriter(const std::filesystem::path& path, const Json& header)
    : path_(path), file_(openLocked(path, true)), header_(compact(header)) {
  try {
    append(header);
  } catch (...) {
    unlink(path.c_str());
    throw;
  }
}

JournalWriter::JournalWriter(const std::filesystem::path& path, std::size_t maxBytes)
    : path_(path), file_(openLocked(path, false)) {
  const Journal journal = readJournal(path, maxBytes);
  if (journal.fault) throw InputError(describe(*journal.fault, path));
  if (journal.lines.empty()) throw InputError(escaped(path) + " has no whole line");

  // The last line's end goes too, since it may be missing, and is written anew.
  if (ftruncate(file_.get(), static_cast<off_t>(journal.wholeBytes)) != 0) {
    throw std::runtime_error(failure("write", path));
  }
  writeAll(file_, "\n", path_);
  size_ = journal.wholeBytes + 1;
  chain_ = writtenChain_ = journal.lines.back().hash;
  header_ = journal.lines.front().text;
}

JournalWriter::~JournalWriter() {
  if (!file_.isOpen() || syncedSize_ == size()) return;
  // If this write is cut short, the torn line is the last, which readers leave out.
  if (!queued_.empty()) std::ignore = write(file_.get(), queued_.data(), queued_.size());
  fdatasync(file_.get());
}

void JournalWriter::sync() {
  flush();
  if (syncedSize_ == size_) return;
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
  queue(object);
  flush();
}

void JournalWriter::queue(const Json& object) { queued_ += chainedLine(object, chain_); }

void JournalWriter::flush() {
  if (queued_.empty()) return;
  const std::string lines = std::exchange(queued_, {});
  const Digest chain = std::exchange(chain_, writtenChain_);
  appendWhole(file_, lines, path_);
  size_ += lines.size();
  chain_ = writtenChain_ = chain;
}

std::string describe(const LineFault& fault, const std::filesystem::path& path) {
  return fmt::format("{}, line {}: {}", escaped(path), fault.line, fault.message);
}

bool isBeingWritten(const std::filesystem::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return file.isOpen() && flock(file.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

std::string timestamp() { return timestamp(std::chrono::system_clock::now()); }

}  // namespace kit
