#pragma once

#include <deque>
#include <memory>

#include "battleship/api/evenings/evening.h"

namespace battleship::api {

/// The list of all the evenings in storage, the latest first. A file is read when its entry is
/// first asked for, and again only if the evening has changed since.
class PastEvenings {
 public:
  /// A page covers this many files, and leaves out the evenings that never began.
  static constexpr std::size_t kPageSize = 20;

  PastEvenings(const Environment& environment, std::string folder)
      : environment_(environment), folder_(std::move(folder)) {}

  /// Finds the files that earlier servers have left.
  void scan();
  /// The evening's file may be new, or have changed.
  void note(const std::string& id);

  /// The entries from the file number `from` on. Those that are `loaded` speak for themselves.
  [[nodiscard]] kit::Json page(std::size_t from,
                               const std::vector<std::shared_ptr<Evening>>& loaded);
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

 private:
  struct Entry {
    std::string id;
    Storage::Stamp stamp;
    /// Unset until the file is read, and then a JSON null if it cannot be.
    std::shared_ptr<const kit::Json> listed{};
  };

  [[nodiscard]] std::string fileOf(const std::string& id) const;
  [[nodiscard]] const kit::Json& read(Entry& entry);

  const Environment& environment_;
  std::string folder_;
  std::deque<Entry> entries_;
};

}  // namespace battleship::api
