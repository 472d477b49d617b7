#include "parlour/kingdoms/game.h"

#include <algorithm>
#include <utility>

namespace parlour::kingdoms {
namespace {

constexpr int kCardsPerTurn = 2;
constexpr int kRewardForRebel = 3;
constexpr int kLightningDamage = 3;
constexpr int kRiskIfStopped = 5;
constexpr int kRiskIfHit = 10;

bool takesEffect(Kind cause, Card judged) {
  if (cause == Kind::EightTrigrams) return judged.isRed();
  if (cause == Kind::Acedia) return judged.suit != Suit::Hearts;
  return judged.suit == Suit::Spades && judged.rank >= 2 && judged.rank <= 9;
}

}  // namespace

Game::Game(Table table) : table_(std::move(table)) {
  steps_.push_back({Step::Type::Begin, table_.lord()});
  runToQuestion();
}

void Game::tell(Event event) {
  event.phase = turn_.phase;
  events_.push_back(event);
}

void Game::runToQuestion() {
  while (!steps_.empty()) {
    const Step step = steps_.back();
    const bool due = isDue(step);
    if (due && step.type < Step::Type::Begin) return;
    steps_.pop_back();
    if (!due) continue;
    if (step.type == Step::Type::Begin) beginPhase(step.seat, step.phase);
    if (step.type == Step::Type::Judge) judgeDelayed(step.seat, step.card);
    if (step.type == Step::Type::Hit) hit(step);
    if (step.type == Step::Type::Die) die(step.seat, step.other);
  }
}

// Whether a player is asked depends only on what all can see, so that asking betrays no card.
bool Game::isDue(const Step& step) const {
  const Player& player = at(step.seat);
  if (!player.isAlive) return step.type == Step::Type::Begin && step.phase == Phase::End;
  switch (step.type) {
    case Step::Type::Discard: return std::ssize(player.hand) > player.health;
    case Step::Type::Defend:
    case Step::Type::Entourage:
    case Step::Type::Rescue: return !player.hand.empty();
    case Step::Type::Save: return !player.hand.empty() && at(step.other).health <= 0;
    case Step::Type::Die: return player.health <= 0;
    default: return true;
  }
}

void Game::beginPhase(Seat seat, Phase phase) {
  turn_.phase = phase;
  if (phase != Phase::End) {
    const auto next = static_cast<Phase>(static_cast<int>(phase) + 1);
    steps_.push_back({.type = Step::Type::Begin, .seat = seat, .phase = next});
  }
  switch (phase) {
    case Phase::Start:
      turn_ = {seat, turn_.round + (seat == table_.lord() ? 1 : 0)};
      tell({Event::Type::Turn, seat, kNobody, {}, turn_.round});
      break;
    case Phase::Judgement:
      // The stack turns the order round: the card that came last is judged first.
      for (const Card& card : at(seat).inFront) {
        if (!card.isEquipment()) steps_.push_back({Step::Type::Judge, seat, kNobody, card});
      }
      break;
    case Phase::Draw: draw(seat, kCardsPerTurn); break;
    case Phase::Play:
      if (!turn_.skipsPlay) steps_.push_back({Step::Type::Play, seat});
      break;
    case Phase::Discard: steps_.push_back({Step::Type::Discard, seat}); break;
    case Phase::End: {
      const auto held = static_cast<int>(at(seat).hand.size());
      if (at(seat).isAlive) tell({Event::Type::Ended, seat, kNobody, {}, held});
      const Seat next = table_.livingFrom(seat + 1).front();
      const bool isCalledOff = next == table_.lord() && turn_.round == kMostRounds;
      if (!isCalledOff) steps_.push_back({Step::Type::Begin, next});
    }
  }
}

void Game::judgeDelayed(Seat seat, Card card) {
  const bool strikes = judge(seat, card.kind);
  std::erase(at(seat).inFront, card);
  if (card.kind == Kind::Lightning && !strikes) {
    at(table_.livingFrom(seat + 1).front()).inFront.push_back(card);
    return;
  }
  table_.discards.push_back(card);
  if (card.kind == Kind::Lightning) damage(seat, kNobody, kLightningDamage);
  if (card.kind == Kind::Acedia) turn_.skipsPlay = strikes;
}

bool Game::judge(Seat seat, Kind cause) {
  const Card card = table_.turnUp();
  table_.discards.push_back(card);
  const bool result = takesEffect(cause, card);
  tell({Event::Type::Judged, seat, kNobody, card, result ? 1 : 0, cause});
  return result;
}

void Game::attack(Seat attacker, Seat target, Card card) {
  steps_.push_back({Step::Type::Hit, target, attacker, card});
  steps_.push_back({Step::Type::Defend, target, attacker, card});
  if (at(target).general.skill == Skill::Entourage) askForHelp(Step::Type::Entourage, target);
  if (find(at(target).inFront, Kind::EightTrigrams) && judge(target, Kind::EightTrigrams)) {
    stopAttack();
  }
}

void Game::hit(const Step& step) {
  const bool triumphs = at(step.seat).general.skill == Skill::Triumphant && step.card.isRed();
  if (triumphs) steps_.push_back({Step::Type::Triumphant, step.other, step.seat});
  damage(step.seat, step.other, 1);
  watch(step.seat, kRiskIfHit);
}

void Game::stopAttack() {
  while (steps_.back().type != Step::Type::Hit) steps_.pop_back();
  watch(steps_.back().seat, kRiskIfStopped);
  steps_.pop_back();
}

void Game::watch(Seat attacked, int risk) {
  if (attacked != table_.lord()) return;
  risk_ += risk;
  tell({Event::Type::Risk, attacked, kNobody, {}, risk_});
}

void Game::loseDuel(Seat loser, Seat winner) {
  damage(loser, winner, 1);
  if (at(loser).general.skill == Skill::Rescue && at(loser).health > 0) {
    askForHelp(Step::Type::Rescue, loser);
  }
}

void Game::damage(Seat victim, Seat source, int amount) {
  const int health = at(victim).health -= amount;
  tell({Event::Type::Damaged, victim, source, {}, health});
  if (health > 0) return;
  steps_.push_back({Step::Type::Die, victim, source});
  askForHelp(Step::Type::Save, victim);
}

void Game::heal(Seat seat, int amount) {
  Player& player = at(seat);
  if (!player.isHurt()) return;
  player.health = std::min(player.health + amount, player.general.maxHealth);
  tell({Event::Type::Healed, seat, kNobody, {}, player.health});
}

void Game::die(Seat victim, Seat killer) {
  const Role role = at(victim).role;
  at(victim).isAlive = false;
  tell({Event::Type::Died, victim, killer, {}, static_cast<int>(role)});
  discardAll(victim, false);
  if (table_.winner()) return steps_.clear();
  // One who dies in their own turn goes straight to its end.
  for (Step& step : steps_) {
    if (step.type == Step::Type::Begin && step.seat == victim) step.phase = Phase::End;
  }
  if (role == Role::Rebel && killer != kNobody) {
    tell({Event::Type::Rewarded, killer});
    draw(killer, kRewardForRebel);
  } else if (role == Role::Loyalist && killer == table_.lord()) {
    tell({Event::Type::Punished, killer});
    discardAll(killer, true);
  }
}

/// Anyone may save the dying, themselves first. A lord's skill asks the others of his kingdom.
void Game::askForHelp(Step::Type type, Seat needy) {
  std::vector<Seat> helpers = table_.livingFrom(needy);
  std::ranges::reverse(helpers);
  for (const Seat helper : helpers) {
    const bool isSubject =
        helper != needy && at(helper).general.kingdom == at(needy).general.kingdom;
    if (isSubject || type == Step::Type::Save) steps_.push_back({type, helper, needy});
  }
}

void Game::draw(Seat seat, int count) {
  for (int card = 0; card < count; ++card) table_.addToHand(seat, table_.turnUp());
  tell({Event::Type::Drew, seat, kNobody, {}, count});
}

void Game::discard(Seat seat, Card card) {
  std::erase(at(seat).hand, card);
  std::erase(at(seat).inFront, card);
  table_.discards.push_back(card);
}

void Game::discardAll(Seat seat, bool keepsDelayed) {
  for (const Card& card : Cards(at(seat).hand)) discard(seat, card);
  for (const Card& card : Cards(at(seat).inFront)) {
    if (card.isEquipment() || !keepsDelayed) discard(seat, card);
  }
}

}  // namespace parlour::kingdoms
