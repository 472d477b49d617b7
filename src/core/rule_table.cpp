#include "battleship/core/rule_table.h"

#include <fmt/format.h>

#include <array>
#include <type_traits>

#include "kit/text/text.h"

namespace battleship {
namespace {

template <auto Member, typename Type = std::remove_cvref_t<decltype(Rules{}.*Member)>>
constexpr RuleMember kMember{
    [](const Rules& rules) { return RuleMember::Numbers{static_cast<int>(rules.*Member)}; },
    [](Rules& rules, const RuleMember::Numbers& value) {
      rules.*Member = static_cast<Type>(value.front());
    },
    false};

constexpr RuleMember kFleetMember{[](const Rules& rules) { return rules.fleet.lengths(); },
                                  [](Rules& rules, const RuleMember::Numbers& lengths) {
                                    rules.fleet = {};
                                    for (const int length : lengths) rules.fleet.add(length);
                                  },
                                  true};

// Each list of words is in the order of its member's enum.

constexpr std::array<RuleWord, 3> kTouchWords{{
    {"no", "Never", "no touching", "ships may not touch, not even at a corner"},
    {"yes", "Anywhere", "touching allowed", "ships may touch"},
    {"corners", "At corners", "touching only at corners",
     "ships may meet at a corner, but not along a side"},
}};

constexpr std::array<RuleWord, 3> kTurnsWords{{
    {"alternate", "One shot", "one shot a turn", "one shot each"},
    {"again", "Until a miss", "a hit earns another shot", "a hit earns another shot"},
    {"salvo", "A salvo", "", "several shots at once"},
}};

constexpr std::array<RuleWord, 3> kAnnounceWords{{
    {"plain", "Just “sunk”", "a sinking does not give the length", "only 'sunk'"},
    {"length", "Sunk length", "", "a sinking gives the length"},
    {"name", "Ship hit", "every hit names its ship", "each hit says which ship"},
}};

constexpr std::array<RuleWord, 1> kSalvoWords{{
    {"afloat", "One for each ship afloat", "a salvo of one shot for each ship afloat",
     "a shot for each ship afloat"},
}};

// A new row goes at the end, since proofs hash the keys in this order.
constexpr std::array kRuleKeys{
    RuleKey{.name = "rows",
            .label = "Rows",
            .member = kMember<&Rules::rows>,
            .most = kMaxSide,
            .phrase = [](const Rules& r) { return fmt::format("{}x{}", r.rows, r.columns); }},
    RuleKey{.name = "columns",
            .label = "Columns",
            .member = kMember<&Rules::columns>,
            .most = kMaxSide},
    RuleKey{.name = "fleet",
            .label = "Fleet",
            .member = kFleetMember,
            .most = kMaxShipLength,
            .phrase =
                [](const Rules& r) {
                  return fmt::format("ships {}", kit::joined(r.fleet.lengths(), " "));
                }},
    RuleKey{.name = "touch",
            .label = "Ships may touch",
            .member = kMember<&Rules::touch>,
            .words = kTouchWords},
    RuleKey{
        .name = "turns", .label = "Turns", .member = kMember<&Rules::turns>, .words = kTurnsWords},
    RuleKey{.name = "announce",
            .label = "Answers tell",
            .member = kMember<&Rules::announce>,
            .words = kAnnounceWords},
    RuleKey{
        .name = "salvo",
        .label = "Shots in a salvo",
        .member = kMember<&Rules::salvo>,
        .words = kSalvoWords,
        .most = kMaxShips,
        .phrase = [](const Rules& r) { return "a salvo of " + kit::pluralised(r.salvo, "shot"); },
        .needs = "turns=salvo"},
};

constexpr ShipCounts kClassicFleet{5, 4, 3, 3, 2};

// A new row goes at the end, since `toString` starts from one of the first five.
constexpr std::array kPresets{
    Preset{"german", "10 ships, apart", {}},
    Preset{"open", "10 ships, touching", {.touch = Touch::Yes}},
    Preset{"classic", "5 ships", {.fleet = kClassicFleet, .touch = Touch::Yes}},
    Preset{"russian",
           "",
           {.fleet = {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, .turns = Turns::Again},
           "GamePigeon's 10x10"},
    Preset{"hasbro",
           "hits name the ship",
           {.fleet = kClassicFleet, .touch = Touch::Yes, .announce = Announce::Name}},
    Preset{"salvo",
           "a shot per ship",
           {.fleet = kClassicFleet, .touch = Touch::Yes, .turns = Turns::Salvo}},
    Preset{"pigeon8",
           "",
           {.rows = 8, .columns = 8, .fleet = {4, 3, 3, 3, 2, 2, 2}, .turns = Turns::Again},
           "GamePigeon's 8x8"},
    Preset{"pigeon9",
           "",
           {.rows = 9, .columns = 9, .fleet = {4, 4, 4, 3, 3, 3, 3, 3}, .turns = Turns::Again},
           "GamePigeon's 9x9"},
    Preset{"sploosh",
           "",
           {.rows = 8,
            .columns = 8,
            .fleet = {4, 3, 2},
            .touch = Touch::Yes,
            .announce = Announce::Plain},
           "Sploosh Kaboom"},
};

}  // namespace

std::span<const RuleKey> ruleKeys() { return kRuleKeys; }

std::span<const Preset> presets() { return kPresets; }

std::string_view describe(Touch touch) {
  return kTouchWords[static_cast<std::size_t>(touch)].meaning;
}

}  // namespace battleship
