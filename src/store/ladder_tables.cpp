#include "battleship/store/ladder_tables.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/analysis/ladder_rating.h"

namespace battleship::store {
namespace {

using std::chrono::seconds;
using std::chrono::sys_seconds;

constexpr std::string_view kSelectStandings =
    "SELECT player, version, is_bot, name, rating, deviation, games, wins, max(last_game) "
    "FROM ratings LEFT JOIN players ON id = player";
constexpr std::string_view kSelectGames =
    "SELECT match, number, ended, player, own.name, rating, deviation, opponent, other.name, won, "
    "reason, change FROM rated_sides LEFT JOIN players AS own ON own.id = player "
    "LEFT JOIN players AS other ON other.id = opponent";

kit::Rating firstRating(const std::string& player) {
  const LevelMark* mark = findMark(player);
  return mark != nullptr ? kit::Rating{mark->rating, 0} : kNewcomer;
}

std::vector<RatedPlayer> readStandings(Statement rows) {
  std::vector<RatedPlayer> standings;
  while (rows.next()) {
    standings.push_back({{rows.text(0), rows.text(1), rows.number(2) != 0},
                         rows.text(3),
                         {rows.real(4), rows.real(5)},
                         rows.smallNumber(6),
                         rows.smallNumber(7)});
  }
  return standings;
}

RatedGame readGame(const Statement& row) {
  return {row.text(0),
          row.smallNumber(1),
          sys_seconds(seconds(row.number(2))),
          {{row.text(3)}, row.text(4), {row.real(5), row.real(6)}},
          {{row.text(7)}, row.text(8)},
          row.number(9) != 0,
          parseEnding(row.bytes(10)).value_or(Ending::Sunk),
          row.real(11)};
}

std::vector<RatedPairing> readPairings(Statement rows) {
  std::vector<RatedPairing> pairings;
  while (rows.next()) {
    const auto sideFrom = [&](int column) {
      return Contender{rows.text(column), rows.text(column + 1), rows.number(column + 2) != 0};
    };
    pairings.push_back(
        {rows.text(0), {sideFrom(2), sideFrom(5)}, sys_seconds(seconds(rows.number(1)))});
  }
  return pairings;
}

// The rating that they go into a match with at `now`, and how many games they have had.
std::pair<kit::Rating, int> formAt(const Connection& connection, const Contender& who,
                                   std::int64_t now) {
  Statement row(connection,
                "SELECT rating, deviation, games, last_played FROM ratings "
                "WHERE player = ? AND version = ?",
                who.player, who.version);
  if (!row.next()) return {firstRating(who.player), 0};
  return {afterPause({row.real(0), row.real(1)}, seconds(now - row.number(3))), row.smallNumber(2)};
}

// They are counted by player, so a new version of a bot is no new opponent. The games against a
// level are many, and count in full anyway.
int recentMeetings(const Connection& connection, const PerSide<Contender>& sides,
                   std::int64_t now) {
  if (findMark(sides.a.player) != nullptr || findMark(sides.b.player) != nullptr) return 0;
  Statement count(
      connection,
      "SELECT count(*) FROM rated_sides WHERE player = ? AND opponent = ? AND ended > ?",
      sides.a.player, sides.b.player, now - seconds(kRivalryMemory).count());
  count.next();
  return count.smallNumber(0);
}

void rate(const Connection& connection, const RatedPairing& pairing, const Outcome& outcome,
          std::int64_t now) {
  const PerSide<Contender>& sides = pairing.sides;
  const PerSide<std::pair<kit::Rating, int>> forms{formAt(connection, sides.a, now),
                                                   formAt(connection, sides.b, now)};
  const int meetings = recentMeetings(connection, sides, now);
  for (const Side side : kSides) {
    const Contender& who = sides[side];
    const auto& [before, games] = forms[side];
    const bool hasWon = outcome.winner == side;
    const kit::Rating after = afterMatch(before, forms[other(side)].first, hasWon, meetings);
    connection.run("INSERT INTO rated_sides VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   who.player, who.version, games + 1, pairing.match, now,
                   sides[other(side)].player, hasWon, toString(outcome.reason), after.value,
                   after.deviation, after.value - before.value);
    connection.run(
        "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6, last_insert_rowid(), ?7) "
        "ON CONFLICT DO UPDATE SET is_bot = is_bot OR ?3, rating = ?4, deviation = ?5, "
        "games = games + 1, wins = wins + ?6, last_game = excluded.last_game, last_played = ?7",
        who.player, who.version, who.isBot, after.value, after.deviation, hasWon, now);
  }
}

class LadderTables final : public LadderStore {
 public:
  explicit LadderTables(Database& database) : database_(database) {}

  void addPairing(const RatedPairing& pairing) override {
    const auto connection = database_.connect();
    const Transaction transaction(*connection, Transaction::Kind::Durable);
    const auto& [first, second] = pairing.sides;
    connection->run("INSERT INTO rated_pairings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", pairing.match,
                    pairing.begun.time_since_epoch().count(), first.player, first.version,
                    first.isBot, second.player, second.version, second.isBot);
    transaction.commit();
  }

  void closePairing(const std::string& match, const std::optional<Outcome>& outcome,
                    sys_seconds now) override {
    const auto connection = database_.connect();
    const Transaction transaction(*connection, Transaction::Kind::Durable);
    const auto closed = readPairings(
        {*connection, "DELETE FROM rated_pairings WHERE match = ? RETURNING *", match});
    if (outcome && !closed.empty()) {
      rate(*connection, closed.front(), *outcome, now.time_since_epoch().count());
    }
    transaction.commit();
  }

  std::vector<RatedPairing> pairings() override {
    return readPairings({*database_.connect(), "SELECT * FROM rated_pairings"});
  }

  std::vector<RatedPlayer> standings() override {
    // SQLite takes the other columns from the row in which it finds the maximum.
    auto standings =
        readStandings({*database_.connect(), fmt::format("{} GROUP BY player", kSelectStandings)});
    for (const LevelMark& mark : kMarks) {
      const std::string level(mark.level.name);
      const auto isLevel = [&](const RatedPlayer& standing) {
        return standing.who.player == level;
      };
      if (std::any_of(standings.begin(), standings.end(), isLevel)) continue;
      standings.push_back({{level, "", true}, "", firstRating(level)});
    }
    std::stable_sort(standings.begin(), standings.end(), [](const auto& one, const auto& next) {
      return one.rating.value > next.rating.value;
    });
    return standings;
  }

  std::vector<RatedPlayer> versionsOf(const std::string& player) override {
    return readStandings(
        {*database_.connect(),
         fmt::format("{} WHERE player = ? GROUP BY version ORDER BY 9 DESC", kSelectStandings),
         player});
  }

  kit::Rating ratingOf(const Contender& who) override {
    return formAt(*database_.connect(), who, 0).first;
  }

  std::vector<RatedGame> gamesOf(const Contender& who, const std::vector<int>& numbers) override {
    const auto connection = database_.connect();
    Statement row(*connection,
                  fmt::format("{} WHERE player = ? AND version = ? AND number = ?", kSelectGames));
    std::vector<RatedGame> games;
    for (const int number : numbers) {
      if (row.with(who.player, who.version, number).next()) games.push_back(readGame(row));
    }
    return games;
  }

  std::vector<RatedGame> latestGames(int most) override {
    const auto connection = database_.connect();
    Statement rows(*connection,
                   fmt::format("{} WHERE won ORDER BY sequence DESC LIMIT ?", kSelectGames), most);
    std::vector<RatedGame> games;
    while (rows.next()) games.push_back(readGame(rows));
    return games;
  }

 private:
  Database& database_;
};

}  // namespace

std::unique_ptr<LadderStore> ladderIn(Database& database) {
  return std::make_unique<LadderTables>(database);
}

}  // namespace battleship::store
