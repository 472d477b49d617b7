#include "parlour/kingdoms/controls.h"

#include <fmt/format.h>

#include <algorithm>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"
#include "parlour/kingdoms/narration.h"

namespace parlour::kingdoms {

std::vector<Choice> Controls::partsOf(const Move& move) const {
  const bool isMyTurn = view_.question.type == Step::Type::Play;
  const auto first = [&]() -> Choice {
    switch (move.verb) {
      case Verb::Pass: return {"0", isMyTurn ? "End the turn" : "Pass"};
      case Verb::Recover: return {"", "Recover health"};
      case Verb::Draw: return {"", "Draw a card"};
      case Verb::Benevolence: return {"", "Benevolence", "give two cards away, and heal 1"};
      case Verb::Alienation: return {"", "Alienation", "spend a Duel: one man challenges another"};
      default:
        if (!move.card) return {"", "Hand", "one card of it, unseen"};
        return {"", toString(*move.card), std::string(effectOf(move.card->kind))};
    }
  };
  std::vector<Choice> parts{first()};
  for (const Seat seat : {move.target, move.second}) {
    if (seat != kNobody) parts.push_back({std::to_string(seat + 1), nameAt(view_, seat), "", seat});
  }
  return parts;
}

bool Controls::continues(const std::vector<Choice>& parts) const {
  return std::ranges::mismatch(chosen_, parts, {}, &Choice::label, &Choice::label).in1 ==
         chosen_.end();
}

std::string Controls::prompt() const {
  if (view_.isOver) return "The game is over.";
  if (session_.canAdvance()) return "The bots are playing.";
  if (const Seat seat = session_.awaited(); seat != kNobody) {
    return fmt::format("Seat {}, {}: press Enter when no one else looks.", seat + 1,
                       nameAt(view_, seat));
  }
  if (chosen_.empty()) return questionOf(view_);
  if (chosen_.size() == 2) return fmt::format("Whom does {} challenge?", chosen_[1].label);
  return fmt::format("{}: choose a player.", chosen_[0].label);
}

std::vector<Choice> Controls::choices() const {
  if (session_.canAdvance()) return {{"", "Skip ahead"}};
  if (session_.awaited() != kNobody) return {{"", "Show my cards"}};
  std::vector<Choice> choices;
  for (const Move& move : view_.moves) {
    const std::vector<Choice> parts = partsOf(move);
    if (!continues(parts)) continue;
    Choice next = parts[chosen_.size()];
    if (next.key.empty()) next.key = std::to_string(choices.size() + 1);
    if (choices.empty() || choices.back().label != next.label) choices.push_back(next);
  }
  if (hasBegun()) choices.push_back({"0", "Back"});
  return choices;
}

/// A name may be cut short, as in "att", or go on, as in "guan yu" and "attack 9♣".
Choice Controls::takeChoice(Words& words) const {
  std::string_view word = words.front();
  const bool isOffer = view_.question.type != Step::Type::Play && view_.moves.back() == Move{};
  if (isOffer && (word == "y" || word == "yes") && view_.moves.size() > 1) word = "1";
  if (isOffer ? word == "n" || word == "no" || word == "end" : word == "pass" && !hasBegun()) {
    word = "0";
  }
  std::vector<Choice> best;
  std::ptrdiff_t longest = 1;
  for (const Choice& choice : choices()) {
    const std::string label = kit::toLower(choice.label);
    const Words name = kit::splitWords(label);
    if (word != choice.key && !label.starts_with(word)) continue;
    const auto length =
        std::mismatch(words.begin() + 1, words.end(), name.begin() + 1, name.end()).first -
        words.begin();
    if (length > longest) best.clear();
    longest = std::max(longest, length);
    if (length == longest) best.push_back(choice);
  }
  if (best.empty()) {
    throw kit::InputError(kit::quote(word) + (hasBegun() ? " is no target for " + chosen_[0].label
                                                         : " is not one of your choices now"));
  }
  // Of two Attacks, either will do.
  if (kit::splitWords(best.front().label)[0] != kit::splitWords(best.back().label)[0]) {
    throw kit::InputError(fmt::format("{} could be {} or {}", kit::quote(word), best.front().label,
                                      best.back().label));
  }
  words.erase(words.begin(), words.begin() + longest);
  return best.front();
}

/// The move, once it is whole.
std::optional<Move> Controls::choose(Words words) {
  while (!words.empty()) {
    chosen_.push_back(takeChoice(words));
    if (chosen_.back().label == "Back") chosen_.resize(chosen_.size() - 2);
    for (const Move& move : view_.moves) {
      const std::vector<Choice> parts = partsOf(move);
      if (parts.size() != chosen_.size() || !continues(parts)) continue;
      if (words.empty()) return move;
      throw kit::InputError(kit::quote(words.front()) + " is a word too many");
    }
  }
  return std::nullopt;
}

Outcome Controls::enter(std::string_view line) {
  const std::string text = kit::toLower(kit::trim(kit::plainTypography(line)));
  if (text == "q" || text == "quit" || text == "save") return Outcome::Quit;
  if (text == "?" || text == "help" || text == "rules") return Outcome::Rules;
  if (session_.canAdvance() || view_.moves.empty()) {
    if (!text.empty()) throw kit::InputError("there is no move for you to make now");
    session_.canAdvance() ? advance(true) : session_.uncover();
  } else {
    Controls trial = *this;
    const Words words = kit::splitWords(text);
    // A whole move starts again from the card.
    const bool namesCard =
        hasBegun() && kit::toLower(chosen_[0].label).starts_with(text.substr(0, text.find(' ')));
    if (words.size() > 1 && namesCard) trial.chosen_.clear();
    const std::optional<Move> move = trial.choose(words);
    chosen_ = move ? std::vector<Choice>{} : trial.chosen_;
    if (!move) return Outcome::AskAgain;
    session_.play(*move);
  }
  view_ = session_.view();
  return Outcome::Moved;
}

void Controls::advance(bool allTheWay) {
  const std::vector<Event>& events = session_.game().events();
  while (session_.canAdvance() && (allTheWay || events.size() == view_.events.size())) {
    session_.advance();
  }
  view_ = session_.view();
}

}  // namespace parlour::kingdoms
