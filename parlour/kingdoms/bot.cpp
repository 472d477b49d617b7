#include "parlour/kingdoms/bot.h"

#include <algorithm>
#include <numeric>

namespace parlour::kingdoms {
namespace {

/// What a card in the hand is worth, in the order of `Kind`. A point of health is worth 1.
constexpr std::array kWorth{0.45, 0.6, 0.9, 0.35, 0.65, 0.4, 0.0, 0.5, 0.4, 0.3};
/// The score of what can only help. It goes first, since it may bring a target into reach.
constexpr double kFirst = 10;

/// Of all players of each role together.
ByRole expectedHealth(const View& view, const std::vector<ByRole>& beliefs) {
  ByRole health{};
  for (Seat seat = 0; seat < beliefs.size(); ++seat) {
    for (const Role role : {Role::Lord, Role::Loyalist, Role::Rebel}) {
      health.of(role) += beliefs[seat].of(role) * std::max(0, view.players[seat].health);
    }
  }
  return health;
}

/// The spy must outlive all others, and the lord must die last. So the spy guards the lord while
/// the watch shows him at risk, and otherwise wears down the stronger side.
ByRole spyStance(const View& view, const ByRole& health) {
  constexpr int kAlarmingRiskPerRound = 10;
  if (health.of(Role::Rebel) + health.of(Role::Loyalist) == 0) return {{-1, 0, 0, 0}};
  if (health.of(Role::Rebel) == 0) return {{health.of(Role::Lord) > 3 ? -0.3 : 1, -1, 0, 0}};
  const bool isLordAtRisk =
      health.of(Role::Lord) <= 2 || view.risk >= kAlarmingRiskPerRound * view.turn.round;
  const double lead = health.of(Role::Lord) + health.of(Role::Loyalist) - health.of(Role::Rebel);
  return isLordAtRisk || lead <= 0 ? ByRole{{1, 0, -1, 0}} : ByRole{{0.5, -1, 0.3, 0}};
}

/// How much the viewer wishes each role well.
ByRole stanceOf(const View& view, const ByRole& health) {
  const Side side = sideOf(*view.players[view.seat].role);
  if (side == Side::Spy) return spyStance(view, health);
  if (side == Side::Rebels) return {{-2, -0.8, 1, -0.3}};
  return {{2, 1, -1, health.of(Role::Rebel) > 0 ? -0.2 : -1.2}};
}

/// Scores moves. To pass scores 0.
class Scorer {
 public:
  explicit Scorer(const View& view)
      : view_(view), me_(view.players[view.seat]), beliefs_(inferRoles(view)) {
    const ByRole stance = stanceOf(view, expectedHealth(view, beliefs_));
    for (const ByRole& belief : beliefs_) {
      likings_.push_back(std::inner_product(belief.begin(), belief.end(), stance.begin(), 0.0));
    }
    likings_[view.seat] = 2;
  }

  [[nodiscard]] double score(const Move& move) const {
    const Seat other = view_.question.other;
    switch (move.verb) {
      case Verb::Pass: return 0;
      case Verb::Play:
        return view_.question.type == Step::Type::Play ? play(*move.card, move.target)
                                                       : response(*move.card);
      case Verb::Discard:
      case Verb::Give: return -entryFor(move.card->kind, kWorth) / held(move.card->kind);
      case Verb::Remove: return removal(other, move.card);
      case Verb::Benevolence: return benevolence(move.target);
      case Verb::Alienation: return 0.7 * wound(move.second) + 0.3 * wound(move.target);
      case Verb::Recover: return 1;
      case Verb::Draw: return 0.5;
    }
    return 0;
  }

 private:
  [[nodiscard]] double held(Kind kind) const {
    return static_cast<double>(std::ranges::count(view_.hand, kind, &Card::kind));
  }

  /// What it is worth to take a point of health from `seat`. The weak are finished off first.
  [[nodiscard]] double wound(Seat seat) const {
    const int health = view_.players[seat].health;
    double worth = -likings_[seat] * (1 + 1.0 / health);
    const bool risksPenalty = me_.role == Role::Lord && health == 1;
    if (risksPenalty) worth -= beliefs_[seat].of(Role::Loyalist);
    return worth;
  }

  [[nodiscard]] double removal(Seat owner, const std::optional<Card>& card) const {
    if (!card) return -0.5 * likings_[owner];
    if (card->kind == Kind::Lightning) return 0.1 * likings_[owner];
    return (card->kind == Kind::Acedia ? 0.8 : -0.7) * likings_[owner];
  }

  [[nodiscard]] double duel(Seat target) const {
    // About a quarter of all cards are Attacks, and the target needs one more than we have.
    const auto cards = static_cast<double>(view_.players[target].handSize);
    const double losing = std::clamp(0.2 * cards - 0.45 * held(Kind::Attack), 0.0, 0.8);
    const double gain = (1 - losing) * wound(target) + losing * wound(view_.seat) / 2;
    // Ahead of an Attack, which may be needed in the duel.
    return gain > 0 && likings_[target] < 0 ? gain + 2 : -1;
  }

  [[nodiscard]] double benevolence(Seat target) const {
    // First if he is close to death; otherwise last, with cards that would be discarded anyway.
    const double worth = 0.01 * (3 + likings_[target]);
    if (me_.health < 2) return kFirst + worth;
    return me_.isHurt() && std::ssize(view_.hand) > me_.health ? worth : -1;
  }

  [[nodiscard]] double play(const Card& card, Seat target) const {
    switch (card.kind) {
      case Kind::Attack: return wound(target);
      case Kind::Peach: return kFirst + 1;
      case Kind::Duel: return duel(target);
      case Kind::Dismantle: {
        const SeenPlayer& owner = view_.players[target];
        double best = owner.handSize > 0 ? removal(target, std::nullopt) : -1;
        for (const Card& shown : owner.inFront) best = std::max(best, removal(target, shown));
        // It also stops an Attack, so it is kept unless it does real harm.
        return best > 0.55 ? best + 5 : -1;
      }
      case Kind::Acedia: return -likings_[target];
      case Kind::Lightning: {  // It is about as likely to strike one player as another.
        double worth = 0;
        for (Seat seat = 0; seat < likings_.size(); ++seat) {
          if (view_.players[seat].isAlive) worth += wound(seat);
        }
        return worth;
      }
      default: return find(me_.inFront, card.kind) ? -1 : kFirst;
    }
  }

  [[nodiscard]] double response(const Card& card) const {
    const Step& question = view_.question;
    const double liking = likings_[question.other];
    switch (question.type) {
      case Step::Type::Defend: return card.kind == Kind::Dismantle && liking < 0 ? 2 : 1;
      case Step::Type::Duel:
        return question.other == view_.lord && liking > 0.9 && me_.health > 1 ? -1 : 1;
      case Step::Type::Save: return liking - 0.4;
      default: return liking - 0.7;
    }
  }

  const View& view_;
  const SeenPlayer& me_;
  std::vector<ByRole> beliefs_;
  /// Above 0 for a likely friend.
  std::vector<double> likings_;
};

}  // namespace

Move botMove(const View& view, kit::Random& random) {
  if (view.moves.size() == 1) return view.moves.front();
  std::vector<Move> moves = view.moves;
  random.shuffle(moves);
  const Scorer scorer(view);
  return std::ranges::max(moves, {}, [&](const Move& move) { return scorer.score(move); });
}

}  // namespace parlour::kingdoms
