#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>

#include "battleship/api/limits.h"
#include "battleship/api/message.h"
#include "kit/rate_limit.h"

namespace battleship::api {

/// A limit of rate that each address has to itself.
class AddressRates {
 public:
  explicit AddressRates(Rate rate) : rate_(rate) {}

  [[nodiscard]] kit::RateLimit& of(const Request& request) {
    constexpr std::size_t kMostAddresses = 10'000;
    if (rates_.size() > kMostAddresses) rates_.clear();
    return rates_.try_emplace(request.address, rate_.burst, rate_.interval).first->second;
  }

 private:
  Rate rate_;
  std::map<std::string, kit::RateLimit> rates_;
};

/// Counts the places that each holder, such as an address or a seat, has in each queue of slow
/// work.
class QueuePlaces {
 public:
  /// A place is given up with its last copy.
  using Place = std::shared_ptr<void>;

  /// Null if `holder` has `most` places in `queue` already.
  [[nodiscard]] Place take(const void* queue, const std::string& holder, std::size_t most) {
    std::erase_if(places_, [](const auto& entry) { return entry.second.expired(); });
    // All of a holder's places share one pointer, whose count of owners is the count of places.
    std::weak_ptr<void>& held = places_[{queue, holder}];
    if (static_cast<std::size_t>(held.use_count()) >= most) return nullptr;
    Place place = held.expired() ? std::make_shared<char>() : held.lock();
    held = place;
    return place;
  }

 private:
  std::map<std::pair<const void*, std::string>, std::weak_ptr<void>> places_;
};

}  // namespace battleship::api
