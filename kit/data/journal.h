#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kit/data/crypto.h"
#include "kit/data/json.h"

namespace kit {

inline constexpr std::size_t kMaxJournalBytes = 8'000'000;

struct JournalLine {
  /// In the file, from 1.
  int number;
  /// One JSON object, without its `hash`.
  std::string text;
  /// Of this line and all before it.
  Digest hash;
};

struct LineFault {
  int line;
  std::string message;
};

/// A file of JSON Lines that only grows. Each line's `hash` covers the line and the hash before.
struct Journal {
  /// The whole lines, up to the first that is not JSON. A torn end is left out: a last line cut
  /// short, or the zero bytes that a power cut leaves.
  std::vector<JournalLine> lines;
  /// The first line that is not JSON or whose hash is wrong.
  std::optional<LineFault> fault;
  /// The first line's `format`, or empty.
  std::string format;
  /// How much of the file the lines take up.
  std::size_t wholeBytes = 0;
  /// Whether it has hashes anywhere, which tells a damaged journal from some other file.
  bool hasHashes = false;
};

/// Takes any line ends, blank lines, a byte-order mark and JSON laid out anew.
[[nodiscard]] Journal parseJournal(std::string_view bytes);

/// The line for `object`, which has no `hash` yet, line end included. Moves `chain` on to that
/// line's hash.
[[nodiscard]] std::string chainedLine(const Json& object, Digest& chain);

}  // namespace kit
