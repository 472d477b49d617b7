#include "battleship/ui/replay/replay_text.h"

#include <fmt/core.h>

#include <cmath>

#include "battleship/core/text.h"
#include "battleship/ui/console_view.h"
#include "battleship/ui/narration.h"

namespace battleship::ui {
namespace {

std::string heading(const Replay& replay) {
  const std::string date = replay.date();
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

/// Without the sign that rounding leaves on a zero.
std::string signedHits(double hits) {
  return std::abs(hits) < 0.05 ? "0.0" : fmt::format("{:+.1f}", hits);
}

std::string_view verdictOn(double byLuck, double byPlay) {
  if (byLuck <= 0.5) return byLuck < -0.5 ? "It was earned against the luck." : "It was earned.";
  if (byPlay <= 0.5) return "It was all luck.";
  return byLuck > byPlay ? "It was mostly luck." : "It was mostly earned.";
}

}  // namespace

std::string percent(double share) { return fmt::format("{:.0f}%", 100 * share); }

std::string tellAccuracy(const Accuracy& accuracy) {
  return fmt::format("{:>3}/{:<3} {:>4}", accuracy.hits, accuracy.shots, percent(accuracy.share()));
}

std::string tellMove(const Replay& replay, std::size_t index) {
  const Move& move = replay.moves()[index];
  return fmt::format("{}: {}{}{}", replay.name(move.by), toString(move.shot),
                     move.isRepeat ? " (a repeat)" : "", move.isHinted ? " (with a hint)" : "");
}

std::string tellRating(const Rating& rating) {
  const std::string chance = percent(rating.chance);
  if (chance == percent(rating.bestChance)) return chance + " chance, the best on offer";
  return fmt::format("{} chance; {} had {} ({})", chance, toString(rating.best),
                     percent(rating.bestChance), toString(rating.grade));
}

std::vector<std::string> tellLuck(const Replay& replay, const Review& review) {
  std::vector<std::string> sentences;
  for (const Side side : kSides) {
    const Performance& played = review.sides[side];
    const double spread = std::sqrt(played.variance);
    const bool isUnusual = std::abs(played.luck()) > spread;
    sentences.push_back(
        fmt::format("{} made {} where the chances promised {:.1f}, give or take {:.1f}: {}.",
                    replay.name(side), counted(played.hits, "hit"), played.expectedHits, spread,
                    isUnusual ? (played.luck() > 0 ? "good luck" : "bad luck") : "ordinary luck"));
  }
  const int lead = review.sides.a.hits - review.sides.b.hits;
  if (lead == 0) return sentences;
  const Side leader = lead > 0 ? Side::A : Side::B;
  const double byLuck = review.leadByLuck(leader);
  const double byPlay = review.leadByPlay(leader);
  sentences.push_back(
      fmt::format("{}'s lead of {} is {} from the chances taken and {} from luck. {}",
                  replay.name(leader), counted(std::abs(lead), "hit"), signedHits(byPlay),
                  signedHits(byLuck), verdictOn(byLuck, byPlay)));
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
  add("Accuracy", [&](Side side) { return percent(accuracy(side).share()); });
  add("Aim", [&](Side side) { return percent(review.sides[side].aim()); });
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
    text += fmt::format("{:>4}. {}\n", index + 1, tellMove(replay, index));
  }
  text +=
      fmt::format("\n{}{}\n\n", sideBySide(finalGrid(replay, Side::A), finalGrid(replay, Side::B)),
                  ConsoleView::kLegend);
  for (const Side side : kSides) {
    const Accuracy accuracy = accuracyOf(replay.moves(), side);
    text += fmt::format("{}: {}, {} ({})\n", replay.name(side), counted(accuracy.shots, "shot"),
                        counted(accuracy.hits, "hit"), percent(accuracy.share()));
  }
  for (const LogEntry& entry : replay.record().entries()) {
    if (const auto* note = std::get_if<Note>(&entry)) {
      text += fmt::format("Note: {}\n", printable(note->text, 400));
    }
  }
  const auto& end = replay.record().end();
  if (end && !end->detail.empty()) text += sentence(printable(end->detail, 400)) + '\n';
  return text + replay.result() + '\n';
}

std::string verdictText(const Replay& replay) {
  const Verification& verification = replay.verification();
  const std::string moves = counted(std::ssize(replay.moves()), "move");
  std::string text;
  if (const auto fault = replay.fault()) {
    text = fmt::format("Verification FAILED at {}\n", *fault);
  } else if (verification.finished) {
    text = fmt::format("Verified: a finished match of {}. {}\n", moves, replay.result());
  } else {
    text = fmt::format("Verified as far as it goes: the log is unfinished, after {}.\n", moves);
  }
  text += fmt::format("Fair play: {}\n", toString(verification.fairPlay));
  if (!verification.fingerprint.empty()) text += "Fingerprint: " + verification.fingerprint + '\n';
  return text;
}

std::string reviewText(const Replay& replay, const Review& review) {
  const std::size_t width = nameWidth(replay);
  std::string text = heading(replay);
  text += fmt::format("Move  {:<{}}  Shot        Chance  Best on offer\n", "Player", width);
  for (std::size_t index = 0; index < replay.moves().size(); ++index) {
    const Move& move = replay.moves()[index];
    text += fmt::format("{:>4}  {:<{}}  {:<10}  ", index + 1, replay.name(move.by), width,
                        toString(move.shot));
    const auto& rating = review.ratings[index];
    text += !rating ? "not rated: no fleet gives the answers before it\n"
                    : fmt::format("{:>6}  {:<3} {:>4}  {}{}\n", percent(rating->chance),
                                  toString(rating->best), percent(rating->bestChance),
                                  toString(rating->grade), move.isHinted ? ", with a hint" : "");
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
    text += fmt::format("{:>4}. {}, {}\n", index + 1, tellMove(replay, index),
                        tellRating(review.ratings[index].value()));
  }
  text += "\nLuck\n";
  for (const std::string& line : tellLuck(replay, review)) text += "  " + line + '\n';
  return text + '\n' + replay.result() + '\n';
}

}  // namespace battleship::ui
