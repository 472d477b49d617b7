#include "battleship/api/storage/stored_journal.h"

#include <nlohmann/json.hpp>

namespace battleship::api {

void StoredJournal::create(const kit::Json& header) {
  writer_ = storage_->open(name_, true);
  try {
    append(std::vector(1, header));
  } catch (...) {
    close();
    storage_->cut(name_, 0);
    throw;
  }
}

kit::Journal StoredJournal::read() {
  close();
  noteStamp();
  const std::string bytes = stamp_.size == 0 ? "" : storage_->read(name_);
  kit::Journal journal = kit::parseJournal(bytes);
  isTorn_ = std::string_view(bytes).substr(journal.wholeBytes) != "\n";
  return journal;
}

void StoredJournal::reopen(const kit::Journal& journal) {
  Storage::Writer writer = storage_->open(name_, false);
  if (isStale()) throw std::runtime_error(storage_->describe(name_) + " is in use");
  if (isTorn_) {
    // The last whole line's end goes too, since it may be missing, and is written anew.
    storage_->cut(name_, journal.wholeBytes);
    writer("\n");
    noteStamp();
  }
  writer_ = std::move(writer);
  chain_ = journal.lines.back().hash;
  commit_->addFound(name_, stamp_.size);
}

void StoredJournal::append(const std::vector<kit::Json>& lines) {
  if (!isOpen()) throw std::runtime_error(storage_->describe(name_) + " is not open");
  kit::Digest chain = chain_;
  std::string bytes;
  for (const kit::Json& line : lines) bytes += kit::chainedLine(line, chain);
  writer_(bytes);
  chain_ = chain;
  commit_->add(name_, stamp_.size);
  noteStamp();
}

bool isBegun(Storage& storage, const std::string& name) {
  const auto stamp = storage.stampOf(name);
  if (!stamp || stamp->size > 0 || storage.isLocked(name)) return stamp.has_value();
  storage.cut(name, 0);
  return false;
}

}  // namespace battleship::api
