#include "battleship/ui/replay/replay_json.h"

#include <nlohmann/json.hpp>

namespace battleship::ui {
namespace {

Json toJson(const Tally& tally) {
  return {{"wins", tally.wins}, {"losses", tally.losses}, {"accuracy", tally.accuracy.share()}};
}

}  // namespace

Json verdictJson(const Replay& replay) {
  const Verification& verification = replay.verification();
  const auto outcome = replay.record().outcome();
  Json players = Json::array();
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
      {"fault", fault ? Json{{"line", fault->line}, {"message", fault->message}} : Json()},
      {"fair_play", toString(verification.fairPlay)},
      {"fingerprint", verification.fingerprint.empty() ? Json() : Json(verification.fingerprint)},
      {"rules", toString(replay.rules())},
      {"players", players},
      {"winner", outcome ? Json(replay.name(outcome->winner)) : Json()},
      {"reason", outcome ? Json(toString(outcome->reason)) : Json()}};
}

Json reviewJson(const Replay& replay, const Review& review) {
  Json shots = Json::array();
  for (std::size_t index = 0; index < replay.moves().size(); ++index) {
    const Move& move = replay.moves()[index];
    Json shot{{"move", index + 1},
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
  Json players = Json::array();
  for (const Side side : kSides) {
    const Performance& played = review.sides[side];
    players.push_back({{"name", replay.name(side)},
                       {"expected_hits", played.expectedHits},
                       {"luck", played.luck()},
                       {"aim", played.aim()}});
  }
  Json worst = Json::array();
  for (const std::size_t index : review.worstMisses) worst.push_back(index + 1);
  return {{"exact", review.exact}, {"players", players}, {"worst_misses", worst}, {"shots", shots}};
}

Json recentJson(const RecentMatches& recent) {
  Json matches = Json::array();
  for (const RecentMatch& match : recent.matches) {
    matches.push_back({{"log", match.path.string()},
                       {"started", match.date},
                       {"players", Json::array({match.names.a, match.names.b})},
                       {"result", match.result},
                       {"shots", match.accuracy.shots},
                       {"hits", match.accuracy.hits}});
  }
  Json object = toJson(recent.person);
  object.update({{"bots", toJson(recent.bots)}, {"matches", matches}});
  return object;
}

}  // namespace battleship::ui
