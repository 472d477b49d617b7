#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <limits>
#include <nlohmann/json.hpp>

#include "battleship/cli/common_options.h"
#include "battleship/core/errors.h"
#include "battleship/notation/shot_list.h"
#include "battleship/strategies/odds/shot_list_odds.h"
#include "battleship/ui/reports.h"
#include "kit/data/json.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::cli {
namespace {

struct OddsOptions {
  Rules rules{};
  /// One question gets one answer, unless a seed asks for another sample.
  std::uint64_t seed = 0;
  Effort effort = Effort::Thorough;
};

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
  return readAt("shots", [&] {
    const ShotList list = shots.empty() ? ShotList{} : parseShotList(lines, rules);
    for (int number = 1; const kit::Json& shot : shots) {
      if (std::count(list.lines.begin(), list.lines.end(), number++) == 1) continue;
      throw InputError(fmt::format("line {}: {} is not one shot, such as 'B7 miss'", number - 1,
                                   kit::quote(shot.get<std::string>())));
    }
    return toJson(oddsAfter(rules, list, options.seed, &cache, options.effort));
  });
}

ShotListOdds oddsOf(const OddsOptions& options, const std::optional<std::filesystem::path>& shots) {
  if (!shots) return oddsAfter(options.rules, {}, options.seed, nullptr, options.effort);
  const std::string bytes = kit::readFile(*shots, kit::kMaxTypedFileBytes);
  return readAt(kit::escaped(*shots), [&] {
    const ShotList list = parseShotList(bytes, options.rules);
    if (list.shots.empty()) {
      std::cerr << "note: " << kit::escaped(*shots)
                << " has no shots, so these are the odds of an empty board\n";
    }
    return oddsAfter(options.rules, list, options.seed, nullptr, options.effort);
  });
}

/// Answers each line as it comes, a bad one with an `error`. Returns whether all were good.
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

int runOdds(const Arguments& arguments) {
  const OddsOptions options{rulesOf(arguments), arguments.has("seed") ? seedOf(arguments) : 0,
                            arguments.has("quick") ? Effort::Quick : Effort::Thorough};
  if (arguments.has("batch")) {
    if (arguments.has("shots"))
      throw InputError("--batch reads its shots from standard input, so it takes no --shots");
    return answerOddsQuestions(options, std::cin, std::cout) ? kExitDone : kExitBadInput;
  }
  const ShotListOdds answer = oddsOf(options, arguments.text("shots"));
  if (arguments.has("json")) {
    printJson(toJson(answer));
  } else {
    std::cout << ui::oddsReport(answer.grid, answer.odds,
                                !arguments.has("plain") && ui::outputTakesColour());
  }
  return kExitDone;
}

}  // namespace

Command oddsCommand() {
  return {"odds",
          "",
          "show each cell's chance of holding a ship",
          "Counts every layout that fits the shots so far, and prints a heat map, the likeliest "
          "cell and the count. Where there are too many to count it samples, says so and gives its "
          "error. A shot list has a shot a line, in order: B7 miss, C4 hit, C5 sunk 2, C5 sunk.",
          {rulesOption(),
           {"shots", "FILE", "the shots so far, with their answers; - for standard input"},
           {"batch", "",
            R"(read {"shots": ["B7 miss", ...]} a line, and answer each at once with a JSON line)"},
           {"quick", "", "take some tens of milliseconds at most, sampling if need be"},
           {"seed", "N", "draw another sample, where the odds are sampled (default: 0)"},
           {"plain", "", "use no colour"},
           jsonOption()},
          {"battleship odds --rules classic", "battleship odds --shots shots.txt",
           "battleship odds --rules open --shots shots.txt --json",
           "battleship odds --rules classic --batch < questions.jsonl"},
          runOdds};
}

}  // namespace battleship::cli
