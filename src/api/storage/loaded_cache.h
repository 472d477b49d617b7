#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "battleship/api/storage/stored.h"
#include "battleship/api/token.h"

namespace battleship::api {

/// The matches, or the evenings, that are in memory. One that its players have left gives up its
/// place, but stays in storage and comes back when it is asked for, so nothing is lost by that.
///
/// An `Item` is `Stored`. An `address` is the caller's, or empty for the server's own work.
template <typename Item>
class LoadedCache {
 public:
  using Make = std::function<std::shared_ptr<Item>(const std::string& file)>;

  /// `kind` is "matches" or "evenings", and names their folder.
  LoadedCache(const Environment& environment, const char* kind, std::size_t places, Make load)
      : environment_(environment), kind_(kind), places_(places), load_(std::move(load)) {}

  /// Null if there is none, in storage either. Throws `Refusal` if there is no place for it, and
  /// `DamagedFile` if it can never be loaded.
  [[nodiscard]] std::shared_ptr<Item> find(const std::string& id, const std::string& address) {
    if (const auto found = byId_.find(id); found != byId_.end()) {
      if (!found->second->isGone()) return found->second;
      if (!found->second->commit().isSynced()) throw std::runtime_error(id + " cannot be read");
      unload(*found->second);
    }
    const bool isStored = isId(id) && isBegun(environment_.storage, fileOf(id));
    return isStored ? add(id, address, load_) : nullptr;
  }

  /// An ID comes from its creator's token, so a retried request finds what the first one made.
  std::shared_ptr<Item> findOrAdd(const std::string& id, const std::string& address,
                                  const Make& make) {
    const auto found = find(id, address);
    return found ? found : add(id, address, make);
  }

  void unload(const Item& item) {
    const auto node = byId_.extract(item.id());
    if (!node) return;
    node.mapped()->unload();
    std::erase(items_, node.mapped());
  }

  /// The oldest is first.
  [[nodiscard]] const std::vector<std::shared_ptr<Item>>& items() const { return items_; }
  /// At most `most` of them, from the index `first` on.
  [[nodiscard]] std::vector<std::shared_ptr<Item>> slice(std::size_t first,
                                                         std::size_t most) const {
    const auto at = [&](std::size_t index) {
      return items_.begin() + static_cast<std::ptrdiff_t>(std::min(index, items_.size()));
    };
    return {at(first), at(first + most)};
  }
  [[nodiscard]] std::string folder() const { return std::string("web/") + kind_; }

  /// Loads what was in use when the last server stopped. Deletes the old files that are `isUnused`.
  void restore(const std::function<bool(const std::string& file)>& isUnused) {
    Storage& storage = environment_.storage;
    std::multimap<Duration, std::string> byAge;
    for (const std::string& name : storage.list(folder())) {
      const std::string id = name.substr(0, name.rfind('.'));
      const auto stamp = isId(id) ? storage.stampOf(fileOf(id)) : std::nullopt;
      if (!stamp) continue;
      const Duration age = environment_.scheduler.date() - stamp->written;
      if (age <= limits().absenceInPlay && !storage.isLocked(fileOf(id))) byAge.emplace(age, id);
      environment_.attempt([&] {
        if (age > limits().unusedSeatKept && isUnused(fileOf(id))) storage.cut(fileOf(id), 0);
      });
    }
    for (auto next = byAge.begin(); next != byAge.end() && items_.size() < places_; ++next) {
      environment_.attempt([&] {
        if (const auto item = find(next->second, "")) item->lastSeen -= next->first;
      });
    }
    std::reverse(items_.begin(), items_.end());
  }

  /// Unloads those of `some` that have been abandoned, and gives their number. It marks the files
  /// of the rest as in use.
  std::size_t sweep(const std::vector<std::shared_ptr<Item>>& some) {
    const std::size_t before = items_.size();
    for (const auto& item : some) {
      const Time since = std::exchange(item->lastSwept, environment_.scheduler.now());
      const auto absence = absenceOf(*item);
      if (item->lastSeen >= since && !item->isOver()) environment_.storage.touch(item->fileName());
      const auto longest = item->isInPlay() ? limits().absenceInPlay : limits().absenceOutOfPlay;
      if ((item->isGone() || absence > longest) && item->commit().isSynced()) unload(*item);
    }
    return before - items_.size();
  }

 private:
  /// Unloads the longest abandoned of the items that are `isCandidate`. False if all are in use.
  bool makePlace(const auto& isCandidate) {
    Item* leaver = nullptr;
    for (const auto& item : items_) {
      if (!isCandidate(item) || !item->commit().isSynced()) continue;
      const bool isDone = item->isOver() && !isFollowed(*item);
      if (!isDone && absenceOf(*item) < limits().absenceWhenFull) continue;
      if (leaver == nullptr || item->lastSeen < leaver->lastSeen) leaver = item.get();
    }
    if (leaver != nullptr) unload(*leaver);
    return leaver != nullptr;
  }

  [[nodiscard]] const Limits& limits() const { return environment_.limits; }
  [[nodiscard]] std::string fileOf(const std::string& id) const {
    return fmt::format("{}/{}.jsonl", folder(), id);
  }

  std::shared_ptr<Item> add(const std::string& id, const std::string& address, const Make& make) {
    const auto isTheirs = [&](const auto& item) { return item->openedFrom == address; };
    const auto share = static_cast<std::ptrdiff_t>(places_ - places_ / 4);
    if (!address.empty() && std::count_if(items_.begin(), items_.end(), isTheirs) >= share &&
        !makePlace(isTheirs)) {
      throw Refusal(Status::TooMany,
                    fmt::format("this address has {} {} in use, which is its share", share, kind_));
    }
    if (items_.size() >= places_ && !makePlace([](const auto&) { return true; })) {
      throw Refusal(Status::TooMany,
                    fmt::format("the server is full: it has {} {} in use", places_, kind_));
    }
    const auto item = make(fileOf(id));
    item->openedFrom = address;
    items_.push_back(item);
    return byId_[id] = item;
  }

  // A spectator keeps a finished one, which would otherwise go and come back at each reconnection.
  [[nodiscard]] static bool isFollowed(const Item& item) {
    return item.subscribers.hasAny(
        [&](int viewer) { return viewer != Subscribers::kSpectator || item.isOver(); });
  }

  [[nodiscard]] Duration absenceOf(Item& item) const {
    const Time now = environment_.scheduler.now();
    if (isFollowed(item)) item.lastSeen = now;
    return now - item.lastSeen;
  }

  const Environment& environment_;
  const char* kind_;
  std::size_t places_;
  Make load_;
  std::vector<std::shared_ptr<Item>> items_;
  std::map<std::string, std::shared_ptr<Item>> byId_;
};

}  // namespace battleship::api
