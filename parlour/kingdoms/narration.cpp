#include "parlour/kingdoms/narration.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "kit/text/text.h"

namespace parlour::kingdoms {
namespace {

/// {0} is the event's seat, {1} the other, {2} the card, {3} the amount and {4} a detail.
std::string_view wordingOf(const Event& event) {
  using Type = Event::Type;
  switch (event.type) {
    case Type::Turn: return "Round {3}: {0}'s turn.";
    case Type::Ended: return event.amount == 1 ? "{0} keeps a card." : "{0} keeps {3} cards.";
    case Type::Drew: return event.amount == 1 ? "{0} draws a card." : "{0} draws {3} cards.";
    case Type::Played:
      if (event.card.isEquipment()) return "{0} equips {2}.";
      return event.other == kNobody ? "{0} plays {2}." : "{0} plays {2} on {1}.";
    case Type::Answered: return "{0} answers with {2}.";
    case Type::Discarded: return "{0} discards {2}.";
    case Type::Dismantled: return "{1} loses {2}.";
    case Type::Judged:
      if (event.cause == Kind::Acedia) return "[Acedia] {0} turns up {2}, and {4}.";
      if (event.cause == Kind::Lightning) return "[Lightning] {0} turns up {2}, and {4}.";
      return "[Eight Trigrams] {0} turns up {2}, and {4}.";
    case Type::Damaged:
      return event.amount > 0 ? "{0} is hurt: health {3}." : "{0} is dying: health {3}.";
    case Type::Healed: return "{0} recovers: health {3}.";
    case Type::Died: return event.other == kNobody ? "{0} dies: {4}." : "{1} kills {0}: {4}.";
    case Type::Rewarded: return "{0} is rewarded for killing a rebel.";
    case Type::Punished: return "{0} loses hand and equipment for killing a loyalist.";
    case Type::Risk: return "[Spy's watch] The lord's risk is now {3}.";
    case Type::Entourage: return "[Entourage] {0} plays {2} for {1}.";
    case Type::Benevolence: return "[Benevolence] {0} gives two cards to {1}.";
    case Type::Rescue: return "[Rescue] {0} gives {2} to {1}.";
    case Type::Alienation: return "[Alienation] {0} spends {2}: {1} must challenge {4}.";
    case Type::Triumphant: return "[Triumphant] {0} gains by wounding {1}.";
  }
  return {};
}

std::string detailOf(const View& view, const Event& event) {
  constexpr std::array kRoles{"the lord", "a loyalist", "a rebel", "the spy"};
  if (event.type == Event::Type::Died) return entryFor(event.amount, kRoles);
  if (event.type == Event::Type::Alienation) return nameAt(view, static_cast<Seat>(event.amount));
  if (event.cause == Kind::Acedia) return event.amount == 1 ? "may not play" : "shakes it off";
  if (event.cause == Kind::Lightning) return event.amount == 1 ? "is struck" : "passes it on";
  return event.amount == 1 ? "dodges" : "it fails";
}

std::string_view shortNameOf(const Card& card) {
  if (card.kind == Kind::DefensiveHorse) return "+1";
  if (card.kind == Kind::OffensiveHorse) return "-1";
  return card.kind == Kind::EightTrigrams ? "Trigrams" : nameOf(card);
}

}  // namespace

std::string nameAt(const View& view, Seat seat) {
  return std::string(seat == kNobody ? "" : view.players[seat].general.name);
}

std::string narrate(const View& view, const Event& event) {
  return fmt::format(fmt::runtime(wordingOf(event)), nameAt(view, event.seat),
                     nameAt(view, event.other), toString(event.card), event.amount,
                     detailOf(view, event));
}

std::string rowOf(const View& view, Seat seat) {
  constexpr std::array kSkills{"",       "Entourage",  "Benevolence",
                               "Rescue", "Alienation", "Triumphant"};
  const SeenPlayer& player = view.players[seat];
  const General& general = player.general;
  const std::string start = fmt::format("{:2} {:11} {:3} {:8} ", seat + 1, general.name,
                                        general.kingdom, player.role ? nameOf(*player.role) : "?");
  if (!player.isAlive) return start + "dead";
  std::string rest;
  for (const Card& card : player.inFront) rest += fmt::format("{} ", shortNameOf(card));
  if (general.skill != Skill::None) rest += fmt::format("({})", entryFor(general.skill, kSkills));
  const std::string distance = player.distance > 0 ? std::to_string(player.distance) : "";
  return start + fmt::format("{:2}/{} {:5} {:>5}   {}", player.health, general.maxHealth,
                             player.handSize, seat == view.seat ? "you" : distance, rest);
}

std::string statusOf(const View& view) {
  if (view.isOver) {
    if (!view.winner) return fmt::format("Nobody has won in {} rounds.", kMostRounds);
    constexpr std::array kWins{"The lord and the loyalists win.", "The rebels win.",
                               "The spy wins."};
    std::string result = entryFor(*view.winner, kWins);
    if (view.seat == kNobody) return result;
    return result +
           (sideOf(*view.players[view.seat].role) == view.winner ? " You win!" : " You lose.");
  }
  if (view.seat == kNobody) return "";
  const SeenPlayer& me = view.players[view.seat];
  if (!me.isAlive) return "You are dead, but your side may still win.";
  std::vector<std::string> hand(view.hand.size());
  std::ranges::transform(view.hand, hand.begin(), [](const Card& card) { return toString(card); });
  if (hand.empty()) hand = {"no cards"};
  return fmt::format("You, {} ({}), hold {}.", me.general.name, nameOf(*me.role),
                     fmt::join(hand, ", "));
}

std::string questionOf(const View& view) {
  const std::string other = nameAt(view, view.question.other);
  switch (view.question.type) {
    case Step::Type::Discard:
      return fmt::format(
          "Discard {}, to hold no more than your health.",
          kit::pluralised(std::ssize(view.hand) - view.players[view.seat].health, "card"));
    case Step::Type::Defend: return fmt::format("{} attacks you. Stop it?", other);
    case Step::Type::Entourage: return fmt::format("{} is attacked. Dodge for him?", other);
    case Step::Type::Duel: return fmt::format("You duel with {}. Play an Attack?", other);
    case Step::Type::Save:
      if (view.question.other == view.seat) return "You are dying. Play a Peach?";
      return fmt::format("{} is dying. Give a Peach?", other);
    case Step::Type::Rescue: return fmt::format("{} lost a duel. Give a Peach, to heal 2?", other);
    case Step::Type::Dismantle: return fmt::format("Which card does {} lose?", other);
    case Step::Type::Give: return fmt::format("Give a card to {}.", other);
    case Step::Type::Triumphant: return fmt::format("Your red Attack hurt {}. Take what?", other);
    default: return "Your play phase. What do you play?";
  }
}

std::string rulesText() {
  std::string cards;
  for (const Card& card : fullDeck()) {
    const std::string line = fmt::format("{}: {}.\n", nameOf(Card{card.kind}), effectOf(card.kind));
    if (!cards.ends_with(line)) cards += line;
  }
  return "Only the lord's role is shown. He and the loyalists win when the rebels and the spy are "
         "dead. If the lord dies, the rebels win, unless the spy alone is left: then the spy "
         "does.\n"
         "\nA turn has six phases: start, judgement (of Acedia and Lightning, by turning up a "
         "card), draw (two cards), play, discard (down to your health) and end. Distance counts "
         "living players, the shorter way round.\n\n" +
         cards +
         "\nAt 0 health you die, unless Peaches bring you back to 1. Who kills a rebel draws "
         "three cards. A lord who kills a loyalist loses hand and equipment. The spy watches the "
         "lord's risk, which rises by 5 for an Attack on him that is stopped and 10 for a hit.\n\n"
         "Entourage: Wei generals may play a Dodge for Cao Cao.\n"
         "Benevolence: once a turn, Liu Bei may give two cards to a player, and heal 1.\n"
         "Rescue: a Wu general's Peach heals Sun Quan by 2, when he is dying or has lost a duel.\n"
         "Alienation: once a turn, Diao Chan may spend a Duel to make two men duel.\n"
         "Triumphant: who hurts Hua Xiong with a red Attack heals 1 or draws a card.\n\n"
         "Type a choice's number or the start of its name, or a whole move: 'attack 3' attacks "
         "seat 3. There are also 'pass', 'yes', 'no', '?' and 'quit', which keeps the game.";
}

}  // namespace parlour::kingdoms
