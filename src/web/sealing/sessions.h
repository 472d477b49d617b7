#pragma once

#include <bitset>
#include <list>
#include <map>

#include "battleship/web/sealing/box.h"

namespace battleship::web {

/// The request numbers that a session has used. A page has several requests under way at once, so
/// they may come out of order.
class ReplayWindow {
 public:
  static constexpr std::uint32_t kSize = 1024;

  /// True at most once for a number, and never for one that is `kSize` or more below the highest.
  [[nodiscard]] bool admit(std::uint32_t number);

 private:
  std::uint32_t highest_ = 0;
  /// Bit n stands for the number `highest_ - n`.
  std::bitset<kSize> seen_;
};

/// The keys that pages have agreed with this process. They are kept in memory only.
class SealedSessions {
 public:
  struct Session {
    Box box;
    ReplayWindow window{};
  };

  explicit SealedSessions(std::size_t capacity) : capacity_(capacity) {}

  /// When there is no room, the session that was used longest ago goes; its page opens another.
  void add(const Box& box);
  /// The session that our public key `ourKey` names, or null. It then counts as just used.
  [[nodiscard]] Session* find(std::string_view ourKey);

 private:
  std::size_t capacity_;
  /// The one that was used longest ago comes first.
  std::list<Session> byUse_;
  std::map<std::string, std::list<Session>::iterator, std::less<>> byKey_;
};

}  // namespace battleship::web
