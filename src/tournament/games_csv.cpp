#include "battleship/tournament/games_csv.h"

#include <fmt/compile.h>

#include <iterator>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"

namespace battleship {
namespace {

enum Column : std::size_t { kGame, kA, kB, kWinner, kShotsA, kShotsB, kReason, kColumns };

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

// A name that starts with the guard is guarded too, so that no two names become one.
std::string guarded(std::string_view name) {
  return (name.find_first_of("=+-@'") == 0 ? "'" : "") + std::string(name);
}

/// Without the empty fields that a spreadsheet may add at the end.
std::vector<std::string> splitFields(std::string_view line, char separator) {
  std::vector<std::string> fields(1);
  fields.reserve(kColumns);
  bool isQuoted = false;
  char previous = '\0';
  for (const char c : line) {
    if (c == '"') {
      isQuoted = !isQuoted;
      if (isQuoted && previous == '"') fields.back() += c;
    } else if (c == separator && !isQuoted) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
    previous = c;
  }
  for (std::string& field : fields) field = std::string(trim(field));
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

}  // namespace

std::string csvField(std::string_view name) {
  if (name.find_first_of(",;\"") == std::string_view::npos) return guarded(name);
  std::string field = "\"";
  for (const char c : guarded(name)) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

GamesCsv::GamesCsv(const Plan& plan) : plan_(plan) {
  for (const PlayerSpec& player : plan.players()) nameFields_.push_back(csvField(player.name));
}

void GamesCsv::appendRow(std::string& text, const GameRow& row) const {
  // Without FMT_COMPILE, Clang cannot link this against Debian's fmt 9, which GCC built.
  fmt::format_to(std::back_inserter(text), FMT_COMPILE("{},{},{},{},{},{},{}\n"), row.number,
                 nameFields_[row.players.a], nameFields_[row.players.b], nameFields_[row.winner()],
                 row.shots.a, row.shots.b, toString(row.outcome.reason));
}

void GamesCsv::parseHeader(std::string_view line) {
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  for (const char separator : {',', ';', '\t'}) {
    separator_ = separator;
    if (splitFields(toLower(line), separator) == splitFields(kHeader, ',')) return;
  }
  throw InputError(fmt::format("the header must be {}, in UTF-8, not {}", kHeader, quote(line)));
}

GameRow GamesCsv::parseRow(std::string_view line, std::uint64_t number) const {
  const auto fields = splitFields(line, separator_);
  if (fields.size() != kColumns) {
    throw InputError(fmt::format("{} has {} where a game has {}", quote(trim(line)),
                                 counted(std::ssize(fields), "field"), std::size_t{kColumns}));
  }
  const auto require = [&](bool holds, Column column, std::string_view due) {
    if (holds) return;
    throw InputError(fmt::format("{} is {}, where {} is due", split(kHeader, ',')[column],
                                 quote(fields[column]), due));
  };
  require(parseUnsigned(fields[kGame]) == number, kGame, std::to_string(number));

  GameRow row{number, plan_.playersOf(number), {}, {}};
  for (const Side side : kSides) {
    const Column name = side == Side::A ? kA : kB;
    require(isNameOf(row.players[side], fields[name]), name, plan_.nameOf(row.players[side]));
    const Column column = side == Side::A ? kShotsA : kShotsB;
    const auto shots = parseUnsigned(fields[column]);
    require(shots && *shots <= static_cast<std::uint64_t>(plan_.rules().cells()), column,
            "a number of shots");
    row.shots[side] = static_cast<int>(*shots);
  }
  const Side winner = fields[kWinner] == fields[kA] ? Side::A : Side::B;
  require(isNameOf(row.players[winner], fields[kWinner]), kWinner, "one of the two players");
  const auto reason = parseEnding(fields[kReason]);
  require(reason.has_value(), kReason, "'sunk' or a forfeit");
  row.outcome = {winner, *reason};
  return row;
}

// Some spreadsheets drop the guard when they save.
bool GamesCsv::isNameOf(std::size_t player, std::string_view field) const {
  return field == plan_.nameOf(player) || field == guarded(plan_.nameOf(player));
}

}  // namespace battleship
