#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "kit/data/journal.h"
#include "kit/files/files.h"

namespace kit {

/// `FILE, line 7: MESSAGE`.
[[nodiscard]] std::string describe(const LineFault& fault, const std::filesystem::path& path);

/// Throws `InputError` if the file cannot be read.
[[nodiscard]] Journal readJournal(const std::filesystem::path& path,
                                  std::size_t maxBytes = kMaxJournalBytes);

/// Opens or makes a journal's file, and locks it. Throws `InputError`, also if it is in use.
[[nodiscard]] Descriptor openLocked(const std::filesystem::path& path, bool isNew);
/// Writes all of `bytes` at the file's end. If it cannot, it throws and leaves none of them.
void appendWhole(const Descriptor& file, std::string_view bytes, const std::filesystem::path& path);

/// Appends to a journal, holding a lock on it so that no second process does.
class JournalWriter {
 public:
  /// Starts a file that its owner alone can read. Throws `InputError` if it exists.
  JournalWriter(const std::filesystem::path& path, const Json& header);
  /// Goes on after the last whole line. Throws `InputError` if the file is damaged or in use.
  explicit JournalWriter(const std::filesystem::path& path,
                         std::size_t maxBytes = kMaxJournalBytes);
  JournalWriter(JournalWriter&&) = default;
  JournalWriter& operator=(JournalWriter&&) = default;
  /// Syncs, as far as it can.
  ~JournalWriter();

  /// Hands the line to the operating system before it returns, so that it outlives the process.
  /// Throws `std::runtime_error` if it cannot, as on a full disk, and leaves whole lines only.
  void append(const Json& object);
  /// For lines that come in a group, which then take one write. The line is lost with the process
  /// until the next `flush`, `append` or `sync`.
  void queue(const Json& object);
  /// Writes the queued lines. If it throws, as `append` does, they are all dropped.
  void flush();
  /// Waits until every line would outlive a power cut. It costs nothing if no line is new.
  void sync();
  /// Replaces, in one step, the lines after the header with those that `fill` appends.
  void rewrite(const std::function<void(JournalWriter&)>& fill);

  [[nodiscard]] std::size_t size() const { return size_ + queued_.size(); }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// The last line's hash.
  [[nodiscard]] const Digest& chain() const { return chain_; }

 private:
  std::filesystem::path path_;
  Descriptor file_;
  std::string header_;
  Digest chain_{};
  std::string queued_;
  /// These two leave out the queued lines.
  Digest writtenChain_{};
  std::size_t size_ = 0;
  /// 0 until the first sync, which has the file's name to sync too.
  std::size_t syncedSize_ = 0;
};

/// Whether a `JournalWriter`, in any process, has the file open.
[[nodiscard]] bool isBeingWritten(const std::filesystem::path& path);

/// Now, in UTC: `2026-12-25T10:30:00Z`.
[[nodiscard]] std::string timestamp();

}  // namespace kit
