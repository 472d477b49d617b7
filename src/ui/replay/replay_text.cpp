#include "battleship/ui/replay/replay_text.h"

#include <fmt/format.h>

#include <cmath>

#include "battleship/core/ship_names.h"
#include "battleship/ui/console_view.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

std::string heading(const Replay& replay) {
  const std::string date = replay.localDate();
  return fmt::format("{}{}{}\nRules: {}\n\n", replay.title(), date.empty() ? "" : ", ", date,
                     toString(replay.rules()));
}

std::string finalGrid(const Replay& replay, Side owner) {
  const OpponentGrid shots = replay.gridAfter(replay.moves().size(), other(owner));
  const auto fleet = replay.fleet(owner);
  if (!fleet) return gridText(shots, replay.name(owner) + " (fleet hidden)");
  OwnGrid grid(replay.rules(), *fleet);
  for (const Shot& shot : shots.shots()) grid.takeBlow(shot.position);
  return gridText(grid, replay.name(owner) + "'s fleet");
}

std::size_t nameWidth(const Replay& replay) {
  return std::max({replay.name(Side::A).size(), replay.name(Side::B).size(), std::size_t{6}});
}

/// "B7 hit", without the `ship=3` that is meant for programs.
std::string unnamed(Shot shot) {
  shot.ship = 0;
  return toString(shot);
}

}  // namespace

std::string formatAccuracy(const Accuracy& accuracy) {
  return fmt::format("{:>3}/{:<3} {:>4}", accuracy.hits, accuracy.shots, percent(accuracy.share()));
}

std::string describeMove(const Replay& replay, std::size_t index) {
  const Move& move = replay.moves()[index];
  const std::string ship = struckShip(replay.rules(), move.shot);
  return fmt::format("{}: {}{}{}{}", replay.name(move.by), unnamed(move.shot),
                     ship.empty() ? "" : " (" + ship + ")", move.isRepeat ? " (a repeat)" : "",
                     move.isHinted ? " (with a hint)" : "");
}

std::string describeRating(const Rating& rating) {
  const std::string chance = percent(rating.chance);
  if (chance == percent(rating.bestChance)) return chance + " chance, the best on offer";
  return fmt::format("{} chance; {} had {} ({})", chance, toString(rating.best),
                     percent(rating.bestChance), toString(rating.grade));
}

std::vector<std::string> describeLuck(const Replay& replay, const Review& review) {
  std::vector<std::string> sentences;
  for (const Side side : kSides) {
    const Performance& played = review.sides[side];
    if (played.shots == 0) continue;
    sentences.push_back(
        fmt::format("{} made {} where the chances promised {:.1f}, give or take {:.1f}: {}.",
                    replay.name(side), kit::pluralised(played.hits, "hit"), played.expectedHits,
                    std::sqrt(played.variance), luckOf(played)));
  }
  if (const int lead = review.sides.a.hits - review.sides.b.hits; lead != 0) {
    const Side leader = lead > 0 ? Side::A : Side::B;
    sentences.push_back(replay.name(leader) + "'s " + describeLead(review, leader));
  }
  return sentences;
}

std::vector<SummaryRow> summaryRows(const Replay& replay, const Review& review) {
  std::vector<SummaryRow> rows;
  const auto add = [&](std::string label, auto valueOf) {
    rows.push_back({std::move(label), {valueOf(Side::A), valueOf(Side::B)}});
  };
  const auto accuracy = [&](Side side) { return accuracyOf(replay.moves(), side); };
  add("Shots", [&](Side side) { return std::to_string(accuracy(side).shots); });
  add("Hits", [&](Side side) { return std::to_string(accuracy(side).hits); });
  add("Accuracy",
      [&](Side side) { return accuracy(side).shots > 0 ? percent(accuracy(side).share()) : "-"; });
  if (review.ratings.size() < replay.moves().size()) return rows;
  add("Aim", [&](Side side) {
    return review.sides[side].shots > 0 ? percent(review.sides[side].aim()) : "-";
  });
  add("Luck, in hits", [&](Side side) { return signedHits(review.sides[side].luck()); });
  constexpr std::array kLabels{"Best shots", "Good shots", "Inaccuracies", "Mistakes", "Blunders"};
  for (const Grade grade : kGrades) {
    add(kLabels[static_cast<std::size_t>(grade)],
        [&](Side side) { return std::to_string(review.sides[side].count(grade)); });
  }
  if (replay.record().hintsUsed(Side::A) + replay.record().hintsUsed(Side::B) > 0) {
    add("Hints", [&](Side side) { return std::to_string(replay.record().hintsUsed(side)); });
  }
  return rows;
}

std::string movesText(const Replay& replay) {
  std::string text = heading(replay);
  for (std::size_t index = 0; index < replay.moves().size(); ++index) {
    text += fmt::format("{:>4}. {}\n", index + 1, describeMove(replay, index));
  }
  text +=
      fmt::format("\n{}{}\n\n", sideBySide(finalGrid(replay, Side::A), finalGrid(replay, Side::B)),
                  ConsoleView::kLegend);
  for (const Side side : kSides) {
    const Accuracy accuracy = accuracyOf(replay.moves(), side);
    text +=
        fmt::format("{}: {}, {} ({})\n", replay.name(side), kit::pluralised(accuracy.shots, "shot"),
                    kit::pluralised(accuracy.hits, "hit"), percent(accuracy.share()));
  }
  for (const std::string& note : replay.notes()) text += "Note: " + note + '\n';
  return text + replay.result() + '\n';
}

std::string verdictText(const Replay& replay) {
  const Verification& verification = replay.verification();
  const std::string moves = kit::pluralised(std::ssize(replay.moves()), "move");
  std::string text;
  if (const auto fault = replay.fault()) {
    text = fmt::format("Verification FAILED at {}\n", *fault);
  } else if (verification.finished) {
    text = fmt::format("Verified: a finished match of {}. {}\n", moves, replay.result());
  } else {
    text = fmt::format("Verified as far as it goes: the log is unfinished, after {}.\n", moves);
  }
  text += fmt::format("Fair play: {}\n", toString(verification.fairPlay));
  if (const auto referee = replay.refereeNote()) {
    text += *referee + " The result rests on trust in that player.\n";
  } else if (replay.record().header().kind == MatchKind::Web) {
    text += "Refereed by the machine that served it, which knew both fleets. Nobody signed.\n";
  }
  if (!verification.longFingerprint.empty())
    text += "Fingerprint: " + verification.longFingerprint + '\n';
  return text;
}

std::string reviewText(const Replay& replay, const Review& review) {
  const std::size_t width = nameWidth(replay);
  std::string text = heading(replay);
  text += fmt::format("Move  {:<{}}  Shot        Chance  Best on offer\n", "Player", width);
  for (std::size_t index = 0; index < replay.moves().size(); ++index) {
    const Move& move = replay.moves()[index];
    text += fmt::format("{:>4}  {:<{}}  {:<10}  ", index + 1, replay.name(move.by), width,
                        unnamed(move.shot));
    const auto& rating = review.ratings[index];
    text += !rating ? "not rated: no fleet gives the answers before it\n"
                    : fmt::format("{:>6}  {:<3} {:>4}  {}{}\n", percent(rating->chance),
                                  toString(rating->best), percent(rating->bestChance),
                                  toString(rating->grade), move.isHinted ? ", with a hint" : "");
    if (const std::string ship = struckShip(replay.rules(), move.shot); !ship.empty()) {
      text.insert(text.size() - 1, " (" + ship + ")");
    }
  }
  text += fmt::format("\n{:<14}  {:>{}}  {:>{}}\n", "", replay.name(Side::A), width,
                      replay.name(Side::B), width);
  for (const auto& [label, values] : summaryRows(replay, review)) {
    text += fmt::format("{:<14}  {:>{}}  {:>{}}\n", label, values.a, width, values.b, width);
  }
  text += "Aim is the share of the best chances on offer that the shots took.\n";
  if (!review.exact) text += "Some chances are estimates, from sampled layouts.\n";

  text += review.worstMisses.empty() ? "\nWorst misses: none had a better choice.\n"
                                     : "\nWorst misses\n";
  for (const std::size_t index : review.worstMisses) {
    text += fmt::format("{:>4}. {}, {}\n", index + 1, describeMove(replay, index),
                        describeRating(review.ratings[index].value()));
  }
  text += "\nLuck\n";
  for (const std::string& line : describeLuck(replay, review)) text += "  " + line + '\n';
  return text + '\n' + replay.result() + '\n';
}

}  // namespace battleship::ui
