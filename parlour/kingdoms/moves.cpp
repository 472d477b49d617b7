#include <algorithm>

#include "parlour/kingdoms/game.h"

namespace parlour::kingdoms {
namespace {

constexpr std::size_t kCardsOfBenevolence = 2;

bool answers(Kind kind, Step::Type question) {
  switch (question) {
    case Step::Type::Defend: return kind == Kind::Dodge || kind == Kind::Dismantle;
    case Step::Type::Entourage: return kind == Kind::Dodge;
    case Step::Type::Duel: return kind == Kind::Attack;
    default: return kind == Kind::Peach;
  }
}

}  // namespace

std::vector<Move> Game::legalMoves() const {
  const Step& step = question();
  const Player& player = at(step.seat);
  std::vector<Move> moves;
  switch (step.type) {
    case Step::Type::Play:
      addPlays(step.seat, moves);
      addSkills(step.seat, moves);
      moves.push_back({Verb::Pass});
      break;
    case Step::Type::Discard:
      for (const Card& card : player.hand) moves.push_back({Verb::Discard, card});
      break;
    case Step::Type::Give:
      for (const Card& card : player.hand) moves.push_back({Verb::Give, card});
      break;
    case Step::Type::Dismantle:
      for (const Card& card : at(step.other).inFront) moves.push_back({Verb::Remove, card});
      if (!at(step.other).hand.empty()) moves.push_back({Verb::Remove});
      break;
    case Step::Type::Triumphant:
      if (player.isHurt()) moves.push_back({Verb::Recover});
      moves.push_back({Verb::Draw});
      break;
    default:
      for (const Card& card : player.hand) {
        if (answers(card.kind, step.type)) moves.push_back({Verb::Play, card});
      }
      moves.push_back({Verb::Pass});
  }
  return moves;
}

bool Game::mayPlay(Seat seat, Kind kind, Seat target) const {
  const bool isSelf = target == seat;
  const Player& player = at(target);
  switch (kind) {
    case Kind::Attack: return !isSelf && !turn_.hasAttacked && table_.distance(seat, target) == 1;
    case Kind::Dodge: return false;
    case Kind::Peach: return isSelf && player.isHurt();
    case Kind::Duel: return !isSelf;
    case Kind::Dismantle: return !isSelf && !(player.hand.empty() && player.inFront.empty());
    case Kind::Acedia: return !isSelf && !find(player.inFront, Kind::Acedia);
    default: return isSelf;
  }
}

void Game::addPlays(Seat seat, std::vector<Move>& moves) const {
  const std::vector<Seat> living = table_.livingFrom(0);
  for (const Card& card : at(seat).hand) {
    for (const Seat target : living) {
      if (!mayPlay(seat, card.kind, target)) continue;
      moves.push_back({Verb::Play, card, target == seat ? kNobody : target});
    }
  }
}

void Game::addSkills(Seat seat, std::vector<Move>& moves) const {
  if (turn_.hasUsedSkill) return;
  const Player& player = at(seat);
  std::vector<Seat> others = table_.livingFrom(0);
  std::erase(others, seat);
  if (player.general.skill == Skill::Benevolence && player.hand.size() >= kCardsOfBenevolence) {
    for (const Seat other : others) moves.push_back({Verb::Benevolence, std::nullopt, other});
  }
  const std::optional<Card> duel = find(player.hand, Kind::Duel);
  if (player.general.skill == Skill::Alienation && duel) {
    std::erase_if(others, [&](Seat other) { return !at(other).general.isMale; });
    for (const Seat first : others) {
      for (const Seat second : others) {
        if (first != second) moves.push_back({Verb::Alienation, duel, first, second});
      }
    }
  }
}

void Game::play(const Move& move) {
  const Step step = question();
  // These come back after each card, until the player passes or they are no longer due.
  const bool repeats = step.type == Step::Type::Play || step.type == Step::Type::Discard ||
                       step.type == Step::Type::Save;
  if (!repeats || move.verb == Verb::Pass) steps_.pop_back();
  switch (move.verb) {
    case Verb::Pass:
      if (step.type == Step::Type::Duel) loseDuel(step.seat, step.other);
      break;
    case Verb::Play:
      step.type == Step::Type::Play ? playCard(step.seat, *move.card, move.target)
                                    : respond(step, *move.card);
      break;
    case Verb::Discard:
      discard(step.seat, *move.card);
      tell({Event::Type::Discarded, step.seat, kNobody, *move.card});
      break;
    case Verb::Give:
      std::erase(at(step.seat).hand, *move.card);
      table_.addToHand(step.other, *move.card);
      break;
    case Verb::Remove: dismantle(step.seat, step.other, move.card); break;
    case Verb::Benevolence:
    case Verb::Alienation: useSkill(step.seat, move); break;
    case Verb::Recover:
    case Verb::Draw:
      tell({Event::Type::Triumphant, step.seat, step.other});
      move.verb == Verb::Recover ? heal(step.seat, 1) : draw(step.seat, 1);
  }
  runToQuestion();
}

void Game::playCard(Seat seat, Card card, Seat target) {
  tell({Event::Type::Played, seat, target, card});
  if (card.kind >= Kind::Acedia) {
    const Seat owner = target == kNobody ? seat : target;
    if (const auto replaced = find(at(owner).inFront, card.kind)) discard(owner, *replaced);
    std::erase(at(seat).hand, card);
    at(owner).inFront.push_back(card);
    return;
  }
  discard(seat, card);
  if (card.kind == Kind::Attack) {
    turn_.hasAttacked = true;
    attack(seat, target, card);
  } else if (card.kind == Kind::Duel) {
    steps_.push_back({Step::Type::Duel, target, seat});
  } else if (card.kind == Kind::Dismantle) {
    steps_.push_back({Step::Type::Dismantle, seat, target});
  } else {
    heal(seat, 1);
  }
}

void Game::useSkill(Seat seat, const Move& move) {
  turn_.hasUsedSkill = true;
  if (move.verb == Verb::Benevolence) {
    tell({Event::Type::Benevolence, seat, move.target});
    heal(seat, 1);
    steps_.insert(steps_.end(), kCardsOfBenevolence, {Step::Type::Give, seat, move.target});
  } else {
    discard(seat, *move.card);
    tell({Event::Type::Alienation, seat, move.target, *move.card, static_cast<int>(move.second)});
    steps_.push_back({Step::Type::Duel, move.second, move.target});
  }
}

void Game::respond(const Step& step, Card card) {
  discard(step.seat, card);
  if (step.type == Step::Type::Duel) {
    tell({Event::Type::Answered, step.seat, step.other, card});
    steps_.push_back({Step::Type::Duel, step.other, step.seat});
  } else if (step.type == Step::Type::Defend) {
    tell({Event::Type::Answered, step.seat, step.other, card});
    if (card.kind == Kind::Dismantle && !at(step.other).hand.empty()) {
      dismantle(step.seat, step.other, std::nullopt);
    }
    stopAttack();
  } else if (step.type == Step::Type::Entourage) {
    tell({Event::Type::Entourage, step.seat, step.other, card});
    stopAttack();
  } else {
    const General& patient = at(step.other).general;
    const bool isRescue = patient.skill == Skill::Rescue && step.seat != step.other &&
                          at(step.seat).general.kingdom == patient.kingdom;
    tell({isRescue ? Event::Type::Rescue : Event::Type::Played, step.seat,
          step.seat == step.other ? kNobody : step.other, card});
    heal(step.other, isRescue ? 2 : 1);
    std::erase_if(steps_, [](const Step& later) { return later.type == Step::Type::Rescue; });
  }
}

void Game::dismantle(Seat seat, Seat owner, std::optional<Card> card) {
  const Cards& hand = at(owner).hand;
  const bool isRelief = card && !card->isEquipment();
  if (!card) card = hand[table_.random.below(hand.size())];
  discard(owner, *card);
  tell({Event::Type::Dismantled, seat, owner, *card, isRelief ? 1 : 0});
}

}  // namespace parlour::kingdoms
