#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "battleship/web/http/loop.h"
#include "battleship/web/http/message.h"
#include "battleship/web/limits.h"
#include "battleship/web/state_file.h"
#include "battleship/web/token.h"

namespace battleship::web {

/// The tables, or the evenings, that are in memory. One that its players have left gives up its
/// place, but stays on disk and comes back when it is asked for, so nothing is lost by that.
///
/// An `Item` has `id()`, `audience`, `attended`, `openedFrom`, `file()`, `commit()`, `isInPlay()`,
/// `isOver()` and `isGone()`. An `address` is the caller's, or empty for the server's own work.
template <typename Item>
class Room {
 public:
  using Make = std::function<std::shared_ptr<Item>(const std::filesystem::path& file)>;

  Room(std::filesystem::path folder, std::size_t places, const Limits& limits, Make load)
      : folder_(std::move(folder)), places_(places), limits_(limits), load_(std::move(load)) {}

  /// Null if there is none, on disk either. Throws `Refusal` if there is no place for it.
  [[nodiscard]] std::shared_ptr<Item> find(const std::string& id, const std::string& address) {
    if (const auto found = byId_.find(id); found != byId_.end()) {
      if (!found->second->isGone()) return found->second;
      unload(*found->second);
    }
    return isId(id) && isBegun(fileOf(id)) ? add(id, address, load_) : nullptr;
  }

  std::shared_ptr<Item> add(const std::string& id, const std::string& address, const Make& make) {
    const auto isTheirs = [&](const auto& item) { return item->openedFrom == address; };
    const auto share = static_cast<std::ptrdiff_t>(places_ - places_ / 4);
    if (!address.empty() && std::count_if(items_.begin(), items_.end(), isTheirs) >= share &&
        !makePlace(isTheirs)) {
      throw Refusal(Status::TooMany,
                    fmt::format("this address has {} {} in use, which is its share", share,
                                folder_.filename().string()));
    }
    if (items_.size() >= places_ && !makePlace([](const auto&) { return true; })) {
      throw Refusal(Status::TooMany, fmt::format("the server is full: it has {} {} in use", places_,
                                                 folder_.filename().string()));
    }
    const auto item = make(fileOf(id));
    item->openedFrom = address;
    items_.push_back(item);
    return byId_[id] = item;
  }

  void unload(const Item& item) {
    const auto node = byId_.extract(item.id());
    if (node) std::erase(items_, node.mapped());
  }

  /// Oldest first.
  [[nodiscard]] const std::vector<std::shared_ptr<Item>>& items() const { return items_; }

  /// Loads what was in use when the last server stopped. Deletes the old files that are `isUnused`.
  void restore(const std::function<void(const std::string&)>& warn,
               const std::function<bool(const std::filesystem::path&)>& isUnused) {
    std::multimap<Clock::duration, std::string> byAge;
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator(folder_, ignored)) {
      if (!isId(file.path().stem().string())) continue;
      const auto age = std::chrono::file_clock::now() - file.last_write_time(ignored);
      if (age > limits_.unusedSeatKept && !ignored && isUnused(file)) {
        std::filesystem::remove(file, ignored);
      }
      if (age > limits_.absenceInPlay || kit::isBeingWritten(file)) continue;
      byAge.emplace(age, file.path().stem());
    }
    for (const auto& [age, id] : byAge) {
      if (items_.size() == places_) break;
      try {
        if (const auto item = find(id, "")) item->attended -= age;
      } catch (const std::exception& error) {
        warn(error.what());
      }
    }
    std::reverse(items_.begin(), items_.end());
  }

  /// Now and then.
  void sweep() {
    const auto since = std::exchange(lastSweep_, Clock::now());
    for (const auto& item : std::vector(items_)) {
      const auto absence = absenceOf(*item);
      if (item->attended >= since && !item->isOver()) item->file().touch();
      const auto longest = item->isInPlay() ? limits_.absenceInPlay : limits_.absenceOutOfPlay;
      if (item->isGone() || (absence > longest && item->commit().isSynced())) unload(*item);
    }
  }

 private:
  [[nodiscard]] std::filesystem::path fileOf(const std::string& id) const {
    return folder_ / (id + ".jsonl");
  }

  // A watcher keeps a finished one, which would otherwise go and come back at each reconnection.
  [[nodiscard]] static Clock::duration absenceOf(Item& item) {
    if (item.isOver() ? !item.audience.isEmpty() : item.audience.hasPlayer()) {
      item.attended = Clock::now();
    }
    return Clock::now() - item.attended;
  }

  // Unloads the longest abandoned of the items that are `isCandidate`. False if all are in use.
  bool makePlace(const auto& isCandidate) {
    Item* leaver = nullptr;
    for (const auto& item : items_) {
      if (!isCandidate(item) || !item->commit().isSynced()) continue;
      const bool isDone = item->isOver() && item->audience.isEmpty();
      if (!isDone && absenceOf(*item) < limits_.absenceWhenFull) continue;
      if (leaver == nullptr || item->attended < leaver->attended) leaver = item.get();
    }
    if (leaver != nullptr) unload(*leaver);
    return leaver != nullptr;
  }

  std::filesystem::path folder_;
  std::size_t places_;
  Limits limits_;
  Make load_;
  std::vector<std::shared_ptr<Item>> items_;
  std::map<std::string, std::shared_ptr<Item>> byId_;
  Clock::time_point lastSweep_ = Clock::now();
};

}  // namespace battleship::web
