#include "battleship/wasm/browser_players.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/html/pages.h"
#include "battleship/record/log_json.h"

namespace battleship::wasm {
namespace {

// docs/logs.md describes these files. None but a player's is ever rewritten, so the files of two
// browsers can be merged by their names.

std::string playerFile(const std::string& id) { return "players/" + id; }

std::string playerText(const std::string& keyHash, const std::string& name) {
  return kit::compact({{"version", 1}, {"key_hash", keyHash}, {"name", name}});
}

std::string forgottenFile(const PastMatch& match) {
  return fmt::format("forgotten/{}.{}", match.log, seatNumber(match.side));
}

std::string costsFile(const PastMatch& match) {
  return fmt::format("reviews/{}.{}", match.summary.hash, seatNumber(match.side));
}

constexpr const char* kForgettings = "forgettings";

std::optional<LogHeader> headerIn(std::string_view log) try {
  return parseHeader(log.substr(0, log.find('\n')));
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

// A damaged record counts as none. The page then adds the player again, and loses nothing by that.
std::optional<std::string> BrowserPlayers::nameOf(const std::string& id,
                                                  const kit::Digest& keyHash) try {
  if (!files_.stampOf(playerFile(id))) return std::nullopt;
  const kit::Fields player(files_.read(playerFile(id)));
  if (player.text("key_hash") != kit::toHex(keyHash)) return std::nullopt;
  return player.text("name");
} catch (const InputError&) {
  return std::nullopt;
}

void BrowserPlayers::add(const std::string& id, const kit::Digest& keyHash,
                         const std::string& name) {
  if (!nameOf(id, keyHash)) files_.replace(playerFile(id), playerText(kit::toHex(keyHash), name));
}

void BrowserPlayers::rename(const std::string& id, const std::string& name) {
  const kit::Fields player(files_.read(playerFile(id)));
  files_.replace(playerFile(id), playerText(player.text("key_hash"), name));
}

std::vector<PastMatch> BrowserPlayers::matchesOf(const api::Remembered& who) const {
  std::vector<PastMatch> matches;
  if (who.player.empty()) {
    for (const std::string& log : who.logs) {
      if (files_.stampOf(log)) matches.push_back({log, who.side, {}, {}});
    }
    return matches;
  }
  std::multimap<std::pair<std::string, api::Date>, PastMatch> byStart;
  for (const auto& [name, file] : files_.files) {
    // Only logs lie outside every folder.
    const auto header = name.find('/') == std::string::npos ? headerIn(file.bytes) : std::nullopt;
    if (!header) continue;
    const Side side = header->players.a.id.empty() ? Side::B : Side::A;
    if (header->players[side].id.empty()) continue;
    byStart.insert({{header->started, file.written}, {name, side, header->started, {}}});
  }
  matches.reserve(byStart.size());
  for (auto& [start, match] : byStart) matches.push_back(std::move(match));
  return matches;
}

MatchLog BrowserPlayers::logOf(const PastMatch& match) const {
  return parseMatchLog(kit::parseJournal(files_.read(match.log)));
}

std::vector<PastGame> BrowserPlayers::gamesOf(const api::Remembered& who,
                                              const Rules& rules) const {
  const std::string key = rulesKey(rules);
  const std::vector<PastMatch> matches = matchesOf(who);
  std::vector<PastGame> games;
  for (auto match = matches.rbegin(); match != matches.rend(); ++match) {
    if (games.size() == kMaxGamesRecalled) break;
    // The header alone rules most other logs out, which spares reading them.
    const auto header = headerIn(files_.read(match->log));
    if (!header || rulesKey(header->rules) != key || files_.stampOf(forgottenFile(*match)))
      continue;
    const MatchLog log = logOf(*match);
    if (isRecalled(log, key)) games.push_back(gameAgainst(log.record, match->side));
  }
  std::reverse(games.begin(), games.end());
  return games;
}

Memory BrowserPlayers::memoryOf(const api::Remembered& who) {
  return {[this, who](const Rules& rules) { return gamesOf(who, rules); },
          [this] { return static_cast<int>(files_.namesIn(kForgettings).size()); }};
}

void BrowserPlayers::forget(const api::Remembered& who) {
  for (const PastMatch& match : matchesOf(who)) files_.replace(forgottenFile(match), "");
  if (who.player.empty()) return;
  files_.replace(fmt::format("{}/{:016x}", kForgettings, kit::randomSeed()), "");
}

api::StatsDraft BrowserPlayers::statistics(const std::string& id, const std::string& name,
                                           const api::Checkpoint& /*checkpoint*/) {
  const auto matches = std::make_shared<std::vector<PastMatch>>();
  for (PastMatch& match : matchesOf({id})) {
    const std::string bytes = files_.read(match.log);
    try {
      match.summary = summarizeLog(bytes)[match.side];
    } catch (const InputError&) {
      // As on a server, a damaged log counts for nothing.
      continue;
    }
    match.summary.hash = kit::toHex(kit::hashOf(bytes));
    if (files_.stampOf(costsFile(match))) {
      match.costs = parseShotCosts(files_.read(costsFile(match)));
    }
    matches->push_back(std::move(match));
  }
  api::StatsDraft draft{.json = [this, name, matches] {
    return html::statsForPage(statisticsOf(name, *matches, foldName_));
  }};
  for (const std::size_t index : dueReviews(*matches)) {
    const MatchRecord record = logOf((*matches)[index]).record;
    const auto run = [this, matches, index, record](const api::Checkpoint&) {
      PastMatch& match = (*matches)[index];
      match.costs = costsOf(record, match.side);
      files_.replace(costsFile(match), toString(*match.costs));
    };
    draft.reviews.push_back({record.header().rules, run});
  }
  return draft;
}

}  // namespace battleship::wasm
