#include "battleship/core/rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"

namespace battleship {
namespace {

constexpr std::array<std::string_view, 4> kPresetNames{"german", "open", "classic", "russian"};
constexpr std::array<Rules, 4> kPresets{
    Rules{},
    Rules{.shipsMayTouch = true},
    Rules{.fleet = {5, 4, 3, 3, 2}, .shipsMayTouch = true},
    Rules{.fleet = {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, .turns = Turns::Again},
};

constexpr std::array<std::string_view, 2> kTouchNames{"no", "yes"};
constexpr std::array<std::string_view, 3> kTurnNames{"alternate", "again", "salvo"};
constexpr std::array<std::string_view, 2> kAnnounceNames{"plain", "length"};

std::size_t choose(std::string_view what, std::string_view value,
                   std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), value);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw InputError(fmt::format("rules: {} must be one of {}, not {}", what, fmt::join(names, ", "),
                               quote(value)));
}

int number(std::string_view what, std::string_view value, int most) {
  const auto parsed = parseUnsigned(trim(value));
  if (parsed && *parsed >= 1 && *parsed <= static_cast<std::uint64_t>(most)) {
    return static_cast<int>(*parsed);
  }
  throw InputError(fmt::format("rules: {} must be from 1 to {}, not {}", what, most, quote(value)));
}

ShipCounts fleetOf(std::string_view value) {
  const auto lengths = split(value, '+');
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
     [](Rules& r, std::string_view v) { r.shipsMayTouch = choose("touch", v, kTouchNames) == 1; },
     [](const Rules& r) { return std::string(kTouchNames[r.shipsMayTouch]); }},
    {"turns", [](Rules& r, std::string_view v) { r.turns = Turns(choose("turns", v, kTurnNames)); },
     [](const Rules& r) { return std::string(kTurnNames[static_cast<std::size_t>(r.turns)]); }},
    {"announce",
     [](Rules& r, std::string_view v) {
       r.announcesLength = choose("announce", v, kAnnounceNames) == 1;
     },
     [](const Rules& r) { return std::string(kAnnounceNames[r.announcesLength]); }},
}};

void applySetting(Rules& rules, std::string_view setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(fmt::format("rules: {} is not key=value (example: classic,rows=8,fleet=4+3+2)",
                                 quote(setting)));
  }
  std::array<std::string_view, kKeys.size()> names;
  std::transform(kKeys.begin(), kKeys.end(), names.begin(), [](const Key& k) { return k.name; });
  kKeys[choose("a key", trim(setting.substr(0, equals)), names)].read(
      rules, trim(setting.substr(equals + 1)));
}

}  // namespace

InlineList<int, kMaxShips> ShipCounts::lengths() const {
  InlineList<int, kMaxShips> all;
  for (int length = kMaxShipLength; length >= 1; --length) {
    for (int ship = 0; ship < (*this)[length]; ++ship) all.add(length);
  }
  return all;
}

Rules Rules::parse(std::string_view text) {
  const std::string lower = toLower(text);
  const auto parts = split(lower, ',');
  const bool hasPreset = parts.front().find('=') == std::string_view::npos;
  Rules rules = kPresets[hasPreset ? choose("the preset", trim(parts.front()), kPresetNames) : 0];
  for (const auto setting : std::span(parts).subspan(hasPreset)) {
    if (!trim(setting).empty()) applySetting(rules, setting);
  }
  return rules;
}

std::span<const std::string_view> Rules::presetNames() { return kPresetNames; }

std::string toString(const Rules& rules) {
  std::string nearest;
  int leastCost = std::numeric_limits<int>::max();
  for (std::size_t preset = 0; preset < kPresets.size(); ++preset) {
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
  return fmt::format("{}x{}, ships {}, {}, {}{}", rules.rows, rules.columns,
                     fmt::join(rules.fleet.lengths(), " "),
                     rules.shipsMayTouch ? "which may touch" : "which may not touch",
                     kTurnTexts[static_cast<std::size_t>(rules.turns)],
                     rules.announcesLength ? "" : ", a sinking does not give the length");
}

std::string boardRange(const Rules& rules) {
  return "A1 to " + toString(GridPosition::at(rules.rows - 1, rules.columns - 1));
}

}  // namespace battleship
