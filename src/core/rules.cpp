#include "battleship/core/rules.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "battleship/core/errors.h"
#include "battleship/core/wording.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr ShipCounts kClassicFleet{5, 4, 3, 3, 2};

constexpr std::array<std::string_view, 6> kPresetNames{"german",  "open",   "classic",
                                                       "russian", "hasbro", "salvo"};
constexpr std::array<Rules, 6> kPresets{
    Rules{},
    Rules{.touch = Touch::Yes},
    Rules{.fleet = kClassicFleet, .touch = Touch::Yes},
    Rules{.fleet = {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, .turns = Turns::Again},
    Rules{.fleet = kClassicFleet, .touch = Touch::Yes, .announce = Announce::Name},
    Rules{.fleet = kClassicFleet, .touch = Touch::Yes, .turns = Turns::Salvo},
};

constexpr std::array<std::string_view, 3> kTouchNames{"no", "yes", "corners"};
constexpr std::array<std::string_view, 3> kTurnNames{"alternate", "again", "salvo"};
constexpr std::array<std::string_view, 3> kAnnounceNames{"plain", "length", "name"};

template <typename Enum>
std::string wordFor(Enum value, const std::array<std::string_view, 3>& words) {
  return std::string(words[static_cast<std::size_t>(value)]);
}

std::size_t choose(std::string_view what, std::string_view value,
                   std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), value);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw InputError(fmt::format("rules: {} must be one of {}, not {}", what, fmt::join(names, ", "),
                               kit::quote(value)));
}

int number(std::string_view what, std::string_view value, int most) {
  const auto parsed = kit::parseUnsigned(kit::trim(value));
  if (parsed && *parsed >= 1 && *parsed <= static_cast<std::uint64_t>(most)) {
    return static_cast<int>(*parsed);
  }
  throw InputError(
      fmt::format("rules: {} must be from 1 to {}, not {}", what, most, kit::quote(value)));
}

ShipCounts fleetOf(std::string_view value) {
  const auto lengths = kit::split(value, '+');
  if (lengths.size() > kMaxShips) {
    throw InputError(
        fmt::format("rules: a fleet has at most {} ships, not {}", kMaxShips, lengths.size()));
  }
  ShipCounts fleet;
  for (const auto length : lengths) fleet.add(number("a ship's length", length, kMaxShipLength));
  return fleet;
}

struct Key {
  std::string_view name;
  void (*read)(Rules&, std::string_view);
  std::string (*write)(const Rules&);
};

constexpr std::array<Key, 6> kKeys{{
    {"rows", [](Rules& r, std::string_view v) { r.rows = number("rows", v, kMaxSide); },
     [](const Rules& r) { return std::to_string(r.rows); }},
    {"columns", [](Rules& r, std::string_view v) { r.columns = number("columns", v, kMaxSide); },
     [](const Rules& r) { return std::to_string(r.columns); }},
    {"fleet", [](Rules& r, std::string_view v) { r.fleet = fleetOf(v); },
     [](const Rules& r) { return fmt::format("{}", fmt::join(r.fleet.lengths(), "+")); }},
    {"touch",
     [](Rules& r, std::string_view v) { r.touch = Touch(choose("touch", v, kTouchNames)); },
     [](const Rules& r) { return wordFor(r.touch, kTouchNames); }},
    {"turns", [](Rules& r, std::string_view v) { r.turns = Turns(choose("turns", v, kTurnNames)); },
     [](const Rules& r) { return wordFor(r.turns, kTurnNames); }},
    {"announce",
     [](Rules& r, std::string_view v) {
       r.announce = Announce(choose("announce", v, kAnnounceNames));
     },
     [](const Rules& r) { return wordFor(r.announce, kAnnounceNames); }},
}};

void applySetting(Rules& rules, std::string_view setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(fmt::format("rules: {} is not key=value (example: classic,rows=8,fleet=4+3+2)",
                                 kit::quote(setting)));
  }
  std::array<std::string_view, kKeys.size()> names;
  std::transform(kKeys.begin(), kKeys.end(), names.begin(), [](const Key& k) { return k.name; });
  kKeys[choose("a key", kit::trim(setting.substr(0, equals)), names)].read(
      rules, kit::trim(setting.substr(equals + 1)));
}

}  // namespace

InlineList<int, kMaxShips> ShipCounts::lengths() const {
  InlineList<int, kMaxShips> all;
  for (int length = kMaxShipLength; length >= 1; --length) {
    for (int ship = 0; ship < (*this)[length]; ++ship) all.add(length);
  }
  return all;
}

int ShipCounts::lengthAt(int place) const {
  for (int length = kMaxShipLength; length >= 1 && place >= 1; --length) {
    place -= (*this)[length];
    if (place < 1) return length;
  }
  return 0;
}

int ShipCounts::firstPlace(int length) const {
  int place = 1;
  for (int longer = length + 1; longer <= kMaxShipLength; ++longer) place += (*this)[longer];
  return place;
}

Rules Rules::parse(std::string_view text) {
  const std::string lower = kit::toLower(text);
  const auto parts = kit::split(lower, ',');
  const bool hasPreset = parts.front().find('=') == std::string_view::npos;
  Rules rules =
      kPresets[hasPreset ? choose("the preset", kit::trim(parts.front()), kPresetNames) : 0];
  for (const auto setting : std::span(parts).subspan(hasPreset)) {
    if (!kit::trim(setting).empty()) applySetting(rules, setting);
  }
  return rules;
}

std::span<const std::string_view> Rules::presetNames() { return kPresetNames; }

std::string_view presetName(const Rules& rules) {
  for (std::size_t preset = 0; preset < kPresets.size(); ++preset) {
    if (kPresets[preset] == rules) return kPresetNames[preset];
  }
  return {};
}

std::string toString(const Rules& rules) {
  std::string nearest;
  int leastCost = std::numeric_limits<int>::max();
  // Release 1.0.0 must read back all the rules that it knows, and it has the first four presets.
  const std::size_t presets = rules.namesHits() ? 5 : 4;
  for (std::size_t preset = 0; preset < presets; ++preset) {
    std::string text(kPresetNames[preset]);
    int cost = 0;
    for (const Key& key : kKeys) {
      const std::string value = key.write(rules);
      if (value == key.write(kPresets[preset])) continue;
      text += fmt::format(",{}={}", key.name, value);
      // People know a preset by its fleet, and next by whether ships may touch.
      cost += key.name == "fleet" ? 4 : key.name == "touch" ? 3 : 2;
    }
    if (cost <= leastCost) {
      nearest = text;
      leastCost = cost;
    }
  }
  return nearest;
}

std::string valueOfKey(const Rules& rules, std::string_view key) {
  for (const Key& known : kKeys) {
    if (known.name == key) return known.write(rules);
  }
  return {};
}

std::string allKeys(const Rules& rules, char separator) {
  std::string text;
  for (const Key& key : kKeys) {
    if (!text.empty()) text += separator;
    text += fmt::format("{}={}", key.name, key.write(rules));
  }
  return text;
}

std::string describe(const Rules& rules) {
  constexpr std::array<std::string_view, 3> kTurnTexts{
      "one shot a turn", "a hit earns another shot", "a salvo of one shot for each ship afloat"};
  constexpr std::array<std::string_view, 3> kTouchTexts{"may not touch", "may touch",
                                                        "may touch only at corners"};
  constexpr std::array<std::string_view, 3> kAnnounceTexts{", a sinking does not give the length",
                                                           "", ", every hit names its ship"};
  return fmt::format("{}x{}, ships {}, which {}, {}{}", rules.rows, rules.columns,
                     fmt::join(rules.fleet.lengths(), " "), wordFor(rules.touch, kTouchTexts),
                     wordFor(rules.turns, kTurnTexts), wordFor(rules.announce, kAnnounceTexts));
}

std::string_view describe(Touch touch) {
  constexpr std::array<std::string_view, 3> kTexts{
      "ships may not touch, not even at a corner", "ships may touch",
      "ships may meet at a corner, but not along a side"};
  return kTexts[static_cast<std::size_t>(touch)];
}

std::string boardRange(const Rules& rules) {
  return "A1 to " + toString(GridPosition::at(rules.rows - 1, rules.columns - 1));
}

}  // namespace battleship
