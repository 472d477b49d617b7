#include "battleship/tournament/games_csv.h"

#include <fmt/compile.h>

#include "battleship/core/errors.h"
#include "kit/text/csv.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

enum Column : std::size_t { kGame, kA, kB, kWinner, kShotsA, kShotsB, kReason, kSeries };

constexpr std::string_view kHeader = "game,a,b,winner,shots_a,shots_b,reason,series";

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

/// Without the empty fields that a spreadsheet may add at the end.
std::vector<std::string> splitFields(std::string_view line, char separator) {
  std::vector<std::string> fields = kit::splitCsv(line, separator);
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

}  // namespace

GamesCsv::GamesCsv(const Plan& plan) : plan_(plan) {
  for (const PlayerSpec& player : plan.players()) nameFields_.push_back(kit::csvField(player.name));
}

std::string_view GamesCsv::header() const {
  return plan_.settings().series > 0 ? kHeader : kHeader.substr(0, kHeader.rfind(','));
}

void GamesCsv::appendRow(std::string& text, const GameRow& row) const {
  fmt::memory_buffer line;  // Formatting straight into `text` resizes it for each field.
  // Without FMT_COMPILE, Clang cannot link this against Debian's fmt 9, which GCC built.
  fmt::format_to(fmt::appender(line), FMT_COMPILE("{},{},{},{},{},{},{}"), row.number,
                 nameFields_[row.players.a], nameFields_[row.players.b], nameFields_[row.winner()],
                 row.shots.a, row.shots.b, toString(row.outcome.reason));
  text.append(line.data(), line.size());
  if (plan_.settings().series > 0) text += ',' + std::to_string(plan_.slotOf(row.number).series);
  text += '\n';
}

void GamesCsv::parseHeader(std::string_view line) {
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  for (const char separator : {',', ';', '\t'}) {
    separator_ = separator;
    if (splitFields(kit::toLower(line), separator) == splitFields(header(), ',')) return;
  }
  throw InputError(
      fmt::format("the header must be {}, in UTF-8, not {}", header(), kit::quote(line)));
}

GameRow GamesCsv::parseRow(std::string_view line, std::uint64_t number) const {
  const auto fields = splitFields(line, separator_);
  const Slot slot = plan_.slotOf(number);
  const std::size_t columns = kSeries + std::size_t{slot.series > 0};
  if (fields.size() != columns) {
    throw InputError(fmt::format("{} has {} where a game has {}", kit::quote(kit::trim(line)),
                                 kit::pluralised(std::ssize(fields), "field"), columns));
  }
  const auto require = [&](bool holds, Column column, std::string_view due) {
    if (holds) return;
    throw InputError(fmt::format("{} is {}, where {} is due", kit::split(kHeader, ',')[column],
                                 kit::quote(fields[column]), due));
  };
  require(kit::parseUnsigned(fields[kGame]) == number, kGame, std::to_string(number));
  if (slot.series > 0) {
    require(kit::parseUnsigned(fields[kSeries]) == slot.series, kSeries,
            std::to_string(slot.series));
  }

  GameRow row{number, slot.players, {}, {}};
  for (const Side side : kSides) {
    const Column name = side == Side::A ? kA : kB;
    require(isNameOf(row.players[side], fields[name]), name, plan_.nameOf(row.players[side]));
    const Column column = side == Side::A ? kShotsA : kShotsB;
    const auto shots = kit::parseUnsigned(fields[column]);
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
  return field == plan_.nameOf(player) || field == kit::withFormulaGuard(plan_.nameOf(player));
}

}  // namespace battleship
