#include "battleship/app/odds_batch.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <limits>
#include <nlohmann/json.hpp>

#include "battleship/analysis/odds_json.h"
#include "battleship/core/errors.h"
#include "battleship/notation/shot_list.h"
#include "battleship/strategies/odds/shot_list_odds.h"
#include "kit/data/json.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

constexpr std::size_t kMaxQuestionBytes = 65'536;
constexpr std::array<std::string_view, 4> kPositionKeys{"misses", "hits", "sunk", "sunk_count"};
constexpr std::string_view kQuestionForms =
    R"(a question looks like {"shots": ["B7 miss", "C4 hit"]} or {"misses": ["B7"], "hits": ["C4"]})";

/// As the lines of a shot list, so that line N is the N-th shot.
std::string shotLines(const kit::Json& shots) {
  if (!shots.is_array()) throw InputError(std::string(kQuestionForms));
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

bool isPositionKey(std::string_view key) {
  return std::find(kPositionKeys.begin(), kPositionKeys.end(), key) != kPositionKeys.end();
}

/// The keys that are passed over. Throws `InputError` for one that may be meant to change the odds.
std::vector<std::string> callersKeysOf(const kit::Json& question) {
  const bool hasShots = question.contains("shots");
  const bool hasMarks = std::any_of(kPositionKeys.begin(), kPositionKeys.end(),
                                    [&](std::string_view key) { return question.contains(key); });
  std::vector<std::string> keys;
  for (const auto& [key, value] : question.items()) {
    if (hasShots && isPositionKey(key)) {
      throw InputError(kit::quote(key) +
                       R"( cannot stand beside "shots": give the shots in order, or a position)");
    }
    if (key == "rules" || key == "shots" || isPositionKey(key)) continue;
    if (kit::toLower(key).starts_with("rule")) {
      throw InputError(kit::quote(key) + R"( is not understood: the key is "rules")");
    }
    // Every key of a position is optional, so a misspelt one would not be missed.
    const bool mayBeMarks = !hasShots && key != "id" && (value.is_structured() || !hasMarks);
    if (mayHoldShots(key) || mayBeMarks) {
      throw InputError(fmt::format("{} is not understood: {}", kit::quote(key), kQuestionForms));
    }
    keys.push_back(key);
  }
  return keys;
}

std::string answerToShots(const kit::Json& question, const OddsOptions& options, OddsCache& cache) {
  const kit::Json& shots = question.at("shots");
  const std::string lines = shotLines(shots);
  const kit::Json given = question.value("rules", kit::Json(toString(options.rules)));
  if (!given.is_string()) throw InputError(R"("rules" is text such as "classic")");
  const Rules rules = Rules::parse(given.get<std::string>());
  return readAt("shots", [&] {
    const ShotList list = shots.empty() ? ShotList{} : parseShotList(lines, rules, options.names);
    for (int number = 1; const kit::Json& shot : shots) {
      if (std::count(list.lines.begin(), list.lines.end(), number++) == 1) continue;
      throw InputError(fmt::format("line {}: {} is not one shot, such as 'B7 miss'", number - 1,
                                   kit::quote(shot.get<std::string>())));
    }
    return oddsJson(rules, oddsAfterTyped(rules, list, options, &cache).odds);
  });
}

std::string answerTo(std::string_view line, const OddsOptions& options, OddsCache& cache) {
  const kit::Json question = kit::parseJson(line);
  if (!question.is_object()) throw InputError(std::string(kQuestionForms));
  const std::vector<std::string> callersKeys = callersKeysOf(question);
  if (question.contains("shots")) return answerToShots(question, options, cache);
  const Position position = readPosition(kit::Fields(line), options.rules, callersKeys);
  return oddsJson(position, cache.oddsOf(position, options.effort, options.seed));
}

}  // namespace

ShotListOdds oddsAfterTyped(const Rules& rules, const ShotList& list, const OddsOptions& options,
                            OddsCache* cache) {
  try {
    return oddsAfter(rules, list, options.seed, cache, options.effort);
  } catch (const InputError& error) {
    if (!fitsUnderOtherNames(rules, list.shots, options.names)) throw;
    throw InputError(fmt::format("{}; {}", error.what(), otherNamesAdvice(options.names)));
  }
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
      if (!line.empty()) output << answerTo(line, options, cache) << std::endl;
    } catch (const InputError& error) {
      const auto* unfit = dynamic_cast<const NoFleetFits*>(&error);
      kit::Json refusal = unfit != nullptr ? kit::parseJson(refusalJson(*unfit))
                                           : kit::Json{{"error", error.what()}};
      refusal["line"] = number;
      output << kit::compact(refusal) << std::endl;
      std::cerr << fmt::format("battleship: question on line {}: {}\n", number, error.what());
      allWereGood = false;
    }
  }
  return allWereGood;
}

}  // namespace battleship::app
