#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "battleship/web/http/message.h"
#include "battleship/web/storage/disk.h"

namespace battleship::web {

/// Makes the changes to one table or evening durable before anyone hears of them.
///
/// The owner appends to its files and changes its state at once, on the loop, and reports each
/// write here. All that was written by the end of the loop's task is synced as a group, while
/// replies and events wait. If the disk refuses, the files are cut back to what was last
/// acknowledged, the owner reads them again, and the replies become failures.
class GroupCommit : public std::enable_shared_from_this<GroupCommit> {
 public:
  /// All three are called on the loop. Only the owner may hold this object strongly.
  struct Owner {
    /// All writes are synced. This may make more, which are synced before anything is released.
    Task beforeRelease;
    /// The owner's state may be shown.
    Task release;
    /// The files have been cut back.
    std::function<void(const std::string& failure)> reload;
  };

  GroupCommit(Disk& disk, Owner owner) : disk_(disk), owner_(std::move(owner)) {}

  /// The file has grown from `before` bytes to `after`. A file that had none before is new.
  void add(const std::filesystem::path& path, std::uintmax_t before, std::uintmax_t after);
  /// For a file that was found on disk. A killed server may have left its end unsynced.
  void addFound(const std::filesystem::path& path);

  [[nodiscard]] bool isSynced() const { return acknowledgedSizes_.empty(); }
  /// Calls `then` when nothing is left to sync, at once if that is now. Its argument is false if
  /// changes were taken back instead.
  void whenSynced(std::function<void(bool isStored)> then);
  /// `reply`, held back until nothing is left to sync. It gives a failure in place of its response
  /// if any change is taken back between now and then.
  [[nodiscard]] Reply afterSync(Reply reply);

 private:
  void start();
  void finish(const std::string& failure);
  void rollBack();

  Disk& disk_;
  Owner owner_;
  /// Of each file that has changed since the last release.
  std::map<std::filesystem::path, std::uintmax_t> acknowledgedSizes_;
  /// The next group.
  std::set<std::filesystem::path> unsynced_;
  std::set<std::filesystem::path> namesSynced_;
  std::vector<std::function<void(bool)>> waiting_;
  int rollBacks_ = 0;
  bool isBusy_ = false;
  bool hasJustFailed_ = false;
};

/// The response to a request that failed through no fault of its caller's.
[[nodiscard]] Response storageFailure();

}  // namespace battleship::web
