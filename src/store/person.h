#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "battleship/record/log_entry.h"

namespace battleship::store {

/// Whose history a side of a match is part of. The kinds never meet, whatever their names.
class Person {
 public:
  /// Someone who plays in this machine's terminal.
  [[nodiscard]] static Person local(std::string_view name);
  /// A bot that plays on this machine, outside `serve`.
  [[nodiscard]] static Person bot(std::string_view name);
  /// A player of `serve`.
  [[nodiscard]] static Person player(std::string_view id);
  /// The guests of `serve` who typed that name. Only the operator may ask for them.
  [[nodiscard]] static Person guest(std::string_view name);

  /// Nobody for a peer, for the guest of `host --web`, and for a bot of `serve`.
  [[nodiscard]] static std::optional<Person> of(const LogHeader& header, Side side);

  /// `local:`, `bot:`, `player:` or `guest:`, and then the folded name or the ID.
  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] bool isGuest() const { return key_.starts_with("guest:"); }

  bool operator==(const Person&) const = default;

 private:
  explicit Person(std::string key) : key_(std::move(key)) {}

  std::string key_;
};

/// Whether `serve` wrote the log.
[[nodiscard]] inline bool isServed(const LogHeader& header) {
  return header.kind == MatchKind::Web && !header.owner;
}

/// The form in which the database compares names.
[[nodiscard]] std::string comparedName(std::string_view name);

}  // namespace battleship::store
