#include "battleship/app/odds.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <limits>
#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/notation/shot_list.h"
#include "battleship/strategies/odds/shot_list_odds.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

constexpr std::size_t kMaxQuestionBytes = 65'536;

/// As the lines of a shot list, so that line N is the N-th shot.
std::string shotLines(const kit::Json& shots) {
  if (!shots.is_array())
    throw InputError(R"(a question looks like {"shots": ["B7 miss", "C4 hit"]})");
  std::string lines;
  for (const kit::Json& shot : shots) {
    const std::string text = shot.is_string() ? shot.get<std::string>() : "";
    if (kit::trim(text).empty() || text.find_first_of("\r\n") != std::string::npos) {
      throw InputError(R"(a shot is text such as "B7 miss", not )" +
                       kit::quote(kit::compact(shot)));
    }
    lines += text + '\n';
  }
  return lines;
}

/// Other keys, such as a caller's "id", are passed over. These would change the odds.
bool mayHoldShots(const std::string& key) {
  constexpr std::array kStarts{"shot", "miss", "hit", "sunk", "board", "grid"};
  return std::any_of(kStarts.begin(), kStarts.end(),
                     [&](const char* start) { return kit::toLower(key).starts_with(start); });
}

kit::Json answerTo(std::string_view line, const OddsOptions& options, OddsCache& cache) {
  const kit::Json question = kit::parseJson(line);
  const kit::Json shots = question.is_object() ? question.value("shots", kit::Json()) : kit::Json();
  const std::string lines = shotLines(shots);
  for (const auto& [key, value] : question.items()) {
    if (key != "rules" && kit::toLower(key).starts_with("rule")) {
      throw InputError(kit::quote(key) + R"( is not understood: the key is "rules")");
    }
    if (key != "shots" && mayHoldShots(key)) {
      throw InputError(kit::quote(key) +
                       R"( is not understood: give every shot in "shots", in the order fired)");
    }
  }
  const kit::Json given = question.value("rules", kit::Json(toString(options.rules)));
  if (!given.is_string()) throw InputError(R"("rules" is text such as "classic")");
  const Rules rules = Rules::parse(given.get<std::string>());
  try {
    const ShotList list = shots.empty() ? ShotList{} : parseShotList(lines, rules);
    for (int number = 1; const kit::Json& shot : shots) {
      if (std::count(list.lines.begin(), list.lines.end(), number++) == 1) continue;
      throw InputError(fmt::format("line {}: {} is not one shot, such as 'B7 miss'", number - 1,
                                   kit::quote(shot.get<std::string>())));
    }
    return toJson(oddsAfter(rules, list, options.seed, &cache, options.effort));
  } catch (const InputError& error) {
    throw InputError(std::string("shots: ") + error.what());
  }
}

}  // namespace

ShotListOdds oddsOf(const OddsOptions& options, const std::optional<std::filesystem::path>& shots) {
  if (!shots) return oddsAfter(options.rules, {}, options.seed, nullptr, options.effort);
  const std::string bytes = kit::readFile(*shots, kit::kMaxTypedFileBytes);
  try {
    const ShotList list = parseShotList(bytes, options.rules);
    if (list.shots.empty()) {
      std::cerr << "note: " << kit::escaped(*shots)
                << " has no shots, so these are the odds of an empty board\n";
    }
    return oddsAfter(options.rules, list, options.seed, nullptr, options.effort);
  } catch (const InputError& error) {
    throw InputError(kit::escaped(*shots) + ": " + error.what());
  }
}

kit::Json toJson(const ShotListOdds& answer) {
  const Odds& odds = answer.odds;
  kit::Json json{{"exact", odds.exact}};
  if (odds.exact) json["layouts"] = odds.layouts;
  json["stderr"] = odds.error;
  json["best"] = odds.best.isValid() ? kit::Json(toString(odds.best)) : kit::Json();
  json["rules"] = toString(answer.grid.rules());
  for (auto row = odds.cells.begin(); row != odds.cells.end(); row += odds.columns) {
    json["cells"].push_back(std::vector(row, row + odds.columns));
  }
  return json;
}

bool answerOddsQuestions(const OddsOptions& options, std::istream& input, std::ostream& output) {
  OddsCache cache;
  bool allWereGood = true;
  std::string buffer(kMaxQuestionBytes + 1, '\0');
  for (int number = 1; output && input.peek() != std::istream::traits_type::eof(); ++number) {
    try {
      if (!input.getline(buffer.data(), std::ssize(buffer))) {
        input.clear();
        input.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        throw InputError(fmt::format("a question has at most {} bytes", kMaxQuestionBytes));
      }
      const auto length = static_cast<std::size_t>(input.gcount()) - (input.eof() ? 0 : 1);
      const std::string_view line = kit::trim({buffer.data(), length});
      if (!line.empty()) output << kit::compact(answerTo(line, options, cache)) << std::endl;
    } catch (const InputError& error) {
      output << kit::compact({{"error", error.what()}, {"line", number}}) << std::endl;
      std::cerr << fmt::format("battleship: question on line {}: {}\n", number, error.what());
      allWereGood = false;
    }
  }
  return allWereGood;
}

}  // namespace battleship::app
