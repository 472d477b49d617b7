#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::kingdoms {

/// From a table in the order of an enumeration.
template <typename Enum, typename Entry, std::size_t kSize>
[[nodiscard]] constexpr Entry entryFor(Enum value, const std::array<Entry, kSize>& table) {
  return table.at(static_cast<std::size_t>(value));
}

enum class Suit : std::uint8_t { Spades, Hearts, Clubs, Diamonds };

enum class Kind : std::uint8_t {
  Attack,
  Dodge,
  Peach,
  Duel,
  Dismantle,
  // These two wait in front of a player for the judgement phase.
  Acedia,
  Lightning,
  // Equipment: a player wears one of each kind.
  EightTrigrams,
  DefensiveHorse,
  OffensiveHorse,
};

/// No two cards of the deck are equal.
struct Card {
  Kind kind = Kind::Attack;
  Suit suit = Suit::Spades;
  /// From 1, the ace, to 13, the king.
  int rank = 1;

  [[nodiscard]] bool isRed() const { return suit == Suit::Hearts || suit == Suit::Diamonds; }
  [[nodiscard]] bool isEquipment() const { return kind >= Kind::EightTrigrams; }

  friend auto operator<=>(const Card&, const Card&) = default;
};
using Cards = std::vector<Card>;

/// In order.
[[nodiscard]] Cards fullDeck();

/// "Attack", "Red Hare".
[[nodiscard]] std::string_view nameOf(const Card& card);
/// "Attack 10♥".
[[nodiscard]] std::string toString(const Card& card);
/// What it does, in a few words.
[[nodiscard]] std::string_view effectOf(Kind kind);

enum class Skill : std::uint8_t { None, Entourage, Benevolence, Rescue, Alienation, Triumphant };

struct General {
  std::string_view name;
  /// Empty for a neutral.
  std::string_view kingdom;
  int maxHealth = 4;
  Skill skill = Skill::None;
  bool isMale = true;
};

inline constexpr std::array<General, 3> kLords{{{"Cao Cao", "Wei", 5, Skill::Entourage},
                                                {"Liu Bei", "Shu", 5, Skill::Benevolence},
                                                {"Sun Quan", "Wu", 5, Skill::Rescue}}};
/// The generals of all other roles.
inline constexpr std::array<General, 12> kOfficers{{{"Zhen Ji", "Wei", 4, Skill::None, false},
                                                    {"Xu Chu", "Wei"},
                                                    {"Sima Yi", "Wei"},
                                                    {"Zhuge Liang", "Shu"},
                                                    {"Guan Yu", "Shu"},
                                                    {"Zhang Fei", "Shu"},
                                                    {"Zhou Yu", "Wu"},
                                                    {"Gan Ning", "Wu"},
                                                    {"Da Qiao", "Wu", 4, Skill::None, false},
                                                    {"Lu Bu", ""},
                                                    {"Diao Chan", "", 3, Skill::Alienation, false},
                                                    {"Hua Xiong", "", 3, Skill::Triumphant}}};

}  // namespace parlour::kingdoms
