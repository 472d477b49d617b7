#include "battleship/app/export.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/files/match_journal.h"
#include "battleship/files/sheet_log.h"
#include "battleship/tournament/folder_reader.h"
#include "battleship/tournament/manifest.h"
#include "battleship/tournament/stored_games.h"
#include "battleship/ui/replay/replay.h"
#include "kit/data/json.h"
#include "kit/text/csv.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

/// Holds one game at a time.
class Exporter {
 public:
  Exporter(bool isCsv, bool hasFleets, std::ostream& output)
      : isCsv_(isCsv), hasFleets_(hasFleets), output_(output) {}

  /// Returns whether all could be read.
  bool run(const std::vector<std::string>& sources) {
    for (const auto& source : sources) add(source);
    if (isWhole_) writeHeader();
    return isWhole_;
  }

 private:
  void add(const std::filesystem::path& source) {
    std::error_code ignored;
    try {
      if (isTournamentFolder(source)) {
        addTournament(source);
      } else if (std::filesystem::is_directory(source, ignored)) {
        addLogsIn(source);
      } else {
        addLog(source);
      }
    } catch (const InputError& error) {
      std::cerr << "battleship: " << error.what() << '\n';
      isWhole_ = false;
    }
  }

  void addTournament(const std::filesystem::path& folder) {
    const Plan plan(Manifest::read(folder).settings);
    if (!plan.settings().keepMoves)
      throw InputError(kit::escaped(folder) + " has no shots: it was run with --no-moves");
    // An entry's old versions must not pass for the one that is ranked.
    const auto nameOf = [&](std::size_t player) {
      if (plan.placeOf(player)) return plan.nameOf(player);
      return fmt::format("{} (former version {})", plan.nameOf(player), plan.versionOf(player));
    };
    FolderReader reader(folder, plan);
    std::uint64_t games = 0;
    for (std::optional<GameEntry> game; output_ && (game = reader.next()); ++games) {
      const GameRow& row = game->row;
      try {
        const MatchRecord record = recordOf(plan, *game);
        write(folder, row.number, {nameOf(row.players.a), nameOf(row.players.b)},
              fleetFields(record.header().rules, record.fleets()), movesOf(record));
      } catch (const IllegalMove& error) {
        throw InputError(fmt::format("game {} in {} is damaged: {}", row.number,
                                     kit::escaped(folder), error.what()));
      }
    }
    if (output_ && games < plan.games() && !plan.settings().sprt) {
      std::cerr << fmt::format("note: {} holds {} of its {} games\n", kit::escaped(folder), games,
                               plan.games());
    }
  }

  void addLogsIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> logs;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
      if (entry.path().extension() == ".jsonl" && entry.is_regular_file(ignored))
        logs.push_back(entry.path());
    }
    if (logs.empty()) throw InputError(kit::escaped(folder) + " holds no tournament and no log");
    std::sort(logs.begin(), logs.end());
    for (const auto& log : logs) {
      if (output_ && !isSheet(log)) add(log);
    }
  }

  void addLog(const std::filesystem::path& path) {
    const auto replay = ui::readReplay(path);
    if (replay.fault() && replay.verification().fairPlay != FairPlay::Violated)
      throw InputError(kit::escaped(path) + ", " + replay.fault().value_or(""));
    write(path, ++logs_, {replay.name(Side::A), replay.name(Side::B)},
          fleetFields(replay.rules(), {replay.fleet(Side::A), replay.fleet(Side::B)}),
          replay.moves());
  }

  void writeHeader() {
    if (isCsv_ && !std::exchange(hasHeader_, true))
      output_ << "game,move,by,cell,answer,side,source" << (hasFleets_ ? ",fleet\n" : "\n");
  }

  [[nodiscard]] std::string field(const std::string& text) const {
    return isCsv_ ? kit::csvField(text) : kit::compact(text);
  }

  /// For each shooter, the last field of its rows with the comma before it: the other side's fleet.
  [[nodiscard]] PerSide<std::string> fleetFields(
      const Rules& rules, const PerSide<std::optional<Fleet>>& fleets) const {
    PerSide<std::string> fields;
    if (!hasFleets_) return fields;
    for (const Side side : kSides) {
      const std::optional<Fleet>& target = fleets[other(side)];
      const std::string unknown = isCsv_ ? "" : "null";
      fields[side] =
          (isCsv_ ? "," : R"(,"fleet":)") + (target ? field(toString(rules, *target)) : unknown);
    }
    return fields;
  }

  void write(const std::filesystem::path& source, std::uint64_t game,
             const PerSide<std::string>& names, const PerSide<std::string>& fleets,
             std::span<const Move> moves) {
    // What a game's rows share is formatted once: there are millions of them.
    const std::string start =
        isCsv_ ? fmt::format("{},", game) : fmt::format(R"({{"game":{},"move":)", game);
    const std::string_view beforeAnswer = isCsv_ ? "," : R"(","answer":")";
    const std::string from = field(kit::escaped(source));
    PerSide<std::string> beforeCell;
    PerSide<std::string> end;
    for (const Side side : kSides) {
      beforeCell[side] = isCsv_ ? ',' + field(names[side]) + ','
                                : R"(,"by":)" + field(names[side]) + R"(,"cell":")";
      end[side] = isCsv_ ? fmt::format(",{},{}{}\n", toString(side), from, fleets[side])
                         : fmt::format("\",\"side\":\"{}\",\"source\":{}{}}}\n", toString(side),
                                       from, fleets[side]);
    }
    rows_.clear();
    for (int number = 0; const Move& move : moves) {
      rows_.append(start).append(fmt::format_int(++number).c_str()).append(beforeCell[move.by]);
      rows_.append(toString(move.shot.position)).append(beforeAnswer).append(answerText(move.shot));
      rows_.append(end[move.by]);
    }
    writeHeader();
    output_ << rows_;
  }

  bool isCsv_;
  bool hasFleets_;
  std::ostream& output_;
  std::string rows_;
  std::uint64_t logs_ = 0;
  bool hasHeader_ = false;
  bool isWhole_ = true;
};

}  // namespace

bool exportShots(const ExportOptions& options, std::ostream& output) {
  return Exporter(options.isCsv, options.hasFleets, output).run(options.sources);
}

}  // namespace battleship::app
