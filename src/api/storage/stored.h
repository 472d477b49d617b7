#pragma once

#include <functional>
#include <memory>
#include <string>

#include "battleship/api/storage/stored_journal.h"
#include "battleship/api/stream.h"
#include "kit/errors.h"

namespace battleship::api {

/// Runs `use`. A file of the server's that has gone, or was edited, is not the caller's fault.
template <typename Use>
auto withOwnFile(Use use) {
  try {
    return use();
  } catch (const kit::InputError& error) {
    throw std::runtime_error(error.what());
  }
}

/// A file that will never load, as opposed to one that cannot be read just now.
class DamagedFile : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What a match and an evening have in common. Each has a journal of its own, and changes only by
/// lines of its journals, so a restart ends in the same state. A change is written when its method
/// returns, and the subscribers hear of it once `commit` has synced it.
class Stored : public GroupCommit::Owner {
 public:
  Stored(const Stored&) = delete;
  Stored& operator=(const Stored&) = delete;

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const std::string& fileName() const { return file_.name(); }
  [[nodiscard]] GroupCommit& commit() const { return *commit_; }
  /// Whether its file could not be read back after a failed sync.
  [[nodiscard]] bool isGone() const { return isGone_; }

  [[nodiscard]] virtual bool isOver() const = 0;
  [[nodiscard]] virtual bool isInPlay() const = 0;
  /// The viewer whose token has that hash.
  [[nodiscard]] virtual std::optional<int> viewerOf(const kit::Digest& token) const = 0;
  /// What that viewer may see, as JSON.
  [[nodiscard]] virtual std::string viewJson(int viewer) const = 0;
  /// Its entry in the list of matches or of evenings.
  [[nodiscard]] virtual kit::Json summaryJson() const = 0;
  /// A request has come with that viewer's token.
  virtual void noteRequest(int /*viewer*/) { lastSeen = environment_.scheduler.now(); }
  /// It is leaving memory.
  virtual void unload() {}

  Subscribers subscribers;
  /// When one of its players was last there.
  Time lastSeen;
  /// When its cache last asked whether it is in use.
  Time lastSwept = lastSeen;
  /// The address that brought it into memory, or empty if that is unknown.
  std::string openedFrom;

 protected:
  Stored(const Environment& environment, const std::string& file);

  /// Opens the file, and gives `fold` its lines. Throws `DamagedFile`, or another error if the file
  /// is of a later release or in use by another server.
  void load(std::string_view format, const std::function<void(const kit::Journal&)>& fold);

  const Environment& environment_;
  std::shared_ptr<GroupCommit> commit_;
  StoredJournal file_;
  bool isGone_ = false;

 private:
  std::string id_;
};

}  // namespace battleship::api
