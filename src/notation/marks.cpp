#include "battleship/notation/marks.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "battleship/core/errors.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship {
namespace {

/// In the order of `Mark`.
constexpr std::array<std::string_view, 4> kMarkKeys{"unshot", "miss", "hit", "sunk"};

std::string_view keyOf(Mark meaning) { return kMarkKeys[static_cast<std::size_t>(meaning)]; }

}  // namespace

Marks::Marks()
    : meanings_{{"M", Mark::Miss}, {"m", Mark::Miss}, {"H", Mark::Hit},
                {"h", Mark::Hit},  {"S", Mark::Sunk}, {"s", Mark::Sunk}} {}

Marks Marks::parse(std::string_view text) {
  Marks marks;
  const auto usual = std::exchange(marks.meanings_, {});
  // The file is read in plain typography, so its marks must be too.
  const std::string plain = kit::plainTypography(text);
  for (const std::string_view setting : kit::split(plain, ',')) {
    const std::size_t equals = setting.find('=');
    const std::string key = kit::toLower(kit::trim(setting.substr(0, equals)));
    const auto* const found = std::find(kMarkKeys.begin(), kMarkKeys.end(), key);
    if (equals == std::string_view::npos || found == kMarkKeys.end()) {
      throw InputError(kit::quote(setting) +
                       " is not miss=, hit=, sunk= or unshot= and a symbol (example: "
                       "miss=O,hit=X,sunk=Z)");
    }
    const std::string symbol(kit::trim(setting.substr(equals + 1)));
    if (symbol.empty()) throw InputError(key + "= has no symbol; a blank is always not shot");
    if (symbol.find_first_of(" \t;|[](){}'\"") != std::string::npos) {
      throw InputError(
          kit::quote(symbol) +
          " cannot be a mark: blanks, bars, semicolons, brackets and quotes part cells");
    }
    const auto meaning = static_cast<Mark>(found - kMarkKeys.begin());
    if (const Mark held = marks.meanings_.emplace(symbol, meaning).first->second; held != meaning) {
      throw InputError(
          fmt::format("{} cannot mean both {} and {}", kit::quote(symbol), keyOf(held), key));
    }
  }
  const Marks given = marks;
  for (const auto& [letter, meaning] : usual) {
    if (!given.hasSymbolFor(meaning) && !given.inCaseOf({letter}).meaningOf(letter)) {
      marks.meanings_.emplace(letter, meaning);
    }
  }
  return marks;
}

std::optional<Mark> Marks::meaningOf(const std::string& symbol) const {
  const auto found = meanings_.find(symbol);
  return found == meanings_.end() ? std::nullopt : std::optional(found->second);
}

bool Marks::isShot(std::string_view symbol) const {
  return meaningOf(std::string(symbol)).value_or(Mark::None) != Mark::None;
}

bool Marks::hasSymbolFor(Mark meaning) const {
  return std::any_of(meanings_.begin(), meanings_.end(),
                     [&](const auto& entry) { return entry.second == meaning; });
}

Marks Marks::inCaseOf(const std::set<std::string>& drawn) const {
  Marks marks = *this;
  for (const auto& [mark, meaning] : meanings_) {
    for (const std::string& symbol : drawn) {
      if (!drawn.contains(mark) && kit::toLower(symbol) == kit::toLower(mark)) {
        marks.meanings_.emplace(symbol, meaning);
      }
    }
  }
  return marks;
}

std::string Marks::text() const {
  std::vector<std::string> settings;
  for (const Mark wanted : {Mark::Miss, Mark::Hit, Mark::Sunk}) {
    std::set<std::string> listed;
    for (const auto& [symbol, meaning] : meanings_) {
      if (meaning != wanted || !listed.insert(kit::toLower(symbol)).second) continue;
      settings.push_back(fmt::format("{}={}", keyOf(meaning), symbol));
    }
  }
  return kit::joined(settings, ",");
}

}  // namespace battleship
