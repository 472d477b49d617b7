#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "battleship/api/environment.h"

namespace battleship::api {

/// Makes the changes to one match or evening durable before anyone hears of them.
///
/// The owner appends to its files and changes its state at once, on the loop, and reports each
/// write here. All that was written by the end of the loop's task is synced as a group, while
/// replies and events wait. If the disk refuses, the files are cut back to what was last
/// acknowledged, the owner reads them again, and the replies become failures.
class GroupCommit : public std::enable_shared_from_this<GroupCommit> {
 public:
  /// All three are called on the loop. Only the owner may hold this object strongly.
  struct Owner {
    virtual ~Owner() = default;
    /// All writes are synced. This may make more, which are synced before anything is released.
    virtual void beforeRelease() {}
    /// The owner's state may be shown.
    virtual void release() = 0;
    /// The files have been cut back.
    virtual void reload(const std::string& failure) = 0;
  };

  GroupCommit(const Environment& environment, Owner& owner)
      : environment_(environment), owner_(owner) {}

  /// The file has grown from `before` bytes. A file that had none before is new.
  void add(const std::string& name, std::size_t before);
  /// The file was found on disk, where a killed server may have left its end unsynced.
  void addFound(const std::string& name, std::size_t size);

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

  const Environment& environment_;
  Owner& owner_;
  /// The size at the last release of each file that has changed since.
  std::map<std::string, std::size_t> acknowledgedSizes_;
  /// The files of the next group.
  std::set<std::string> unsynced_;
  std::set<std::string> namesSynced_;
  std::vector<std::function<void(bool)>> waiting_;
  int rollBacks_ = 0;
  bool isBusy_ = false;
  bool hasJustFailed_ = false;
};

}  // namespace battleship::api
