#include "battleship/api/storage/group_commit.h"

#include <utility>

namespace battleship::api {
namespace {

/// A reloaded owner may write again by itself, and a disk that goes on failing must not keep the
/// loop busy.
constexpr std::chrono::milliseconds kPauseAfterFailure{250};

}  // namespace

void GroupCommit::add(const std::string& name, std::size_t before) {
  acknowledgedSizes_.try_emplace(name, before);
  unsynced_.insert(name);
  if (std::exchange(isBusy_, true)) return;
  environment_.scheduler.post(
      [weak = weak_from_this()] {
        if (const auto self = weak.lock()) self->start();
      },
      hasJustFailed_ ? kPauseAfterFailure : Duration{});
}

void GroupCommit::addFound(const std::string& name, std::size_t size) {
  if (!hasJustFailed_) add(name, size);
}

void GroupCommit::whenSynced(std::function<void(bool)> then) {
  if (isSynced()) return then(true);
  waiting_.push_back(std::move(then));
}

Reply GroupCommit::afterSync(Reply reply) {
  return [weak = weak_from_this(), before = rollBacks_, reply = std::move(reply)](Response given) {
    const auto self = weak.lock();
    if (!self) return reply(std::move(given));
    if (self->rollBacks_ != before) return reply(storageFailure());
    self->whenSynced([reply, given = std::move(given)](bool isStored) mutable {
      reply(isStored ? std::move(given) : storageFailure());
    });
  };
}

void GroupCommit::start() {
  std::vector<Storage::Change> files;
  for (const auto& name : std::exchange(unsynced_, {})) {
    files.push_back({.name = name, .syncsName = namesSynced_.insert(name).second});
  }
  environment_.storage.sync(std::move(files),
                            [weak = weak_from_this()](const std::string& failure) {
                              if (const auto self = weak.lock()) self->finish(failure);
                            });
}

void GroupCommit::finish(const std::string& failure) {
  hasJustFailed_ = !failure.empty();
  if (hasJustFailed_) {
    rollBack();
  } else {
    if (unsynced_.empty()) owner_.beforeRelease();
    if (!unsynced_.empty()) return start();
  }
  isBusy_ = false;
  acknowledgedSizes_.clear();
  const auto waiting = std::exchange(waiting_, {});
  failure.empty() ? owner_.release() : owner_.reload(failure);
  for (const auto& then : waiting) then(failure.empty());
}

void GroupCommit::rollBack() {
  ++rollBacks_;
  unsynced_.clear();
  namesSynced_.clear();
  for (const auto& file : acknowledgedSizes_) {
    // If even this fails, the owner goes on from what the file holds.
    environment_.attempt([&] { environment_.storage.cut(file.first, file.second); });
  }
}

}  // namespace battleship::api
