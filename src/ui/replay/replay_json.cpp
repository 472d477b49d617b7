#include "battleship/ui/replay/replay_json.h"

#include <nlohmann/json.hpp>

namespace battleship::ui {
namespace {

kit::Json toJson(const WinRecord& record) {
  return {{"wins", record.wins}, {"losses", record.losses}, {"accuracy", record.accuracy.share()}};
}

}  // namespace

kit::Json verdictJson(const Replay& replay) {
  const Verification& verification = replay.verification();
  const auto outcome = replay.record().outcome();
  kit::Json players = kit::Json::array();
  for (const Side side : kSides) {
    const Accuracy accuracy = accuracyOf(replay.moves(), side);
    players.push_back({{"name", replay.name(side)},
                       {"shots", accuracy.shots},
                       {"hits", accuracy.hits},
                       {"hints", replay.record().hintsUsed(side)}});
  }
  const auto& fault = verification.fault;
  return {
      {"verified", verification.verified()},
      {"finished", verification.finished},
      {"moves", replay.moves().size()},
      {"fault",
       fault ? kit::Json{{"line", fault->line}, {"message", fault->message}} : kit::Json()},
      {"fair_play", toString(verification.fairPlay)},
      {"fingerprint",
       verification.fingerprint.empty() ? kit::Json() : kit::Json(verification.fingerprint)},
      {"long_fingerprint",
       verification.fingerprint.empty() ? kit::Json() : kit::Json(verification.longFingerprint)},
      {"rules", toString(replay.rules())},
      {"players", players},
      {"winner", outcome ? kit::Json(replay.name(outcome->winner)) : kit::Json()},
      {"reason", outcome ? kit::Json(toString(outcome->reason)) : kit::Json()}};
}

kit::Json reviewJson(const Replay& replay, const Review& review) {
  kit::Json shots = kit::Json::array();
  for (std::size_t index = 0; index < replay.moves().size(); ++index) {
    const Move& move = replay.moves()[index];
    kit::Json shot{{"move", index + 1},
                   {"by", replay.name(move.by)},
                   {"cell", toString(move.shot.position)},
                   {"answer", answerText(move.shot)}};
    if (const auto& rating = review.ratings[index]) {
      shot.update({{"chance", rating->chance},
                   {"best", toString(rating->best)},
                   {"best_chance", rating->bestChance},
                   {"grade", toString(rating->grade)}});
    }
    shots.push_back(shot);
  }
  kit::Json players = kit::Json::array();
  for (const Side side : kSides) {
    const Performance& played = review.sides[side];
    players.push_back({{"name", replay.name(side)},
                       {"expected_hits", played.expectedHits},
                       {"luck", played.luck()},
                       {"aim", played.shots > 0 ? kit::Json(played.aim()) : kit::Json()}});
  }
  kit::Json worst = kit::Json::array();
  for (const std::size_t index : review.worstMisses) worst.push_back(index + 1);
  return {{"exact", review.exact}, {"players", players}, {"worst_misses", worst}, {"shots", shots}};
}

kit::Json recentJson(const RecentMatches& recent) {
  kit::Json matches = kit::Json::array();
  for (const RecentMatch& match : recent.matches) {
    matches.push_back({{"log", match.path.string()},
                       {"started", match.date},
                       {"players", kit::Json::array({match.names.a, match.names.b})},
                       {"result", match.result},
                       {"shots", match.accuracy.shots},
                       {"hits", match.accuracy.hits}});
  }
  kit::Json object = toJson(recent.person);
  object.update({{"bots", toJson(recent.bots)}, {"matches", matches}});
  return object;
}

}  // namespace battleship::ui
