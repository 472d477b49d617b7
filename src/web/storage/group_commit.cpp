#include "battleship/web/storage/group_commit.h"

#include <utility>

namespace battleship::web {
namespace {

/// A reloaded owner may write again by itself, and a disk that goes on failing must not keep the
/// loop busy.
constexpr std::chrono::milliseconds kPauseAfterFailure{250};

}  // namespace

void GroupCommit::add(const std::filesystem::path& path, std::uintmax_t before,
                      std::uintmax_t after) {
  if (after > before) disk_.countWritten(after - before);
  acknowledgedSizes_.try_emplace(path, before);
  unsynced_.insert(path);
  if (std::exchange(isBusy_, true)) return;
  disk_.loop().post(
      [weak = weak_from_this()] {
        if (const auto self = weak.lock()) self->start();
      },
      hasJustFailed_ ? kPauseAfterFailure : Clock::duration{});
}

void GroupCommit::addFound(const std::filesystem::path& path) {
  if (hasJustFailed_) return;
  const std::uintmax_t size = std::filesystem::file_size(path);
  add(path, size, size);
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
  std::vector<Disk::File> files;
  for (const auto& path : std::exchange(unsynced_, {})) {
    files.push_back({.path = path, .syncsName = namesSynced_.insert(path).second});
  }
  disk_.sync(std::move(files), [weak = weak_from_this()](const std::string& failure) {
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
  for (const auto& [path, size] : acknowledgedSizes_) {
    // If even this fails, the owner goes on from what the file holds.
    std::error_code ignored;
    if (size == 0) {
      std::filesystem::remove(path, ignored);
    } else if (std::filesystem::file_size(path, ignored) > size) {
      std::filesystem::resize_file(path, size, ignored);
    }
  }
}

Response storageFailure() {
  return Refusal(Status::Unavailable, "the server cannot read or write its files").response();
}

}  // namespace battleship::web
