#include "parlour/kingdoms/bot.h"

#include <algorithm>

namespace parlour::kingdoms {
namespace {

/// How much a card is worth keeping, in the order of `Kind`. Duels do most of the harm, and only
/// Attacks answer them, so an Attack guards its holder better than a Dodge.
constexpr std::array kWorth{1.5, 0.35, 1.6, 1.2, 0.6, 0.45, 0.0, 0.5, 0.4, 0.3};
/// The score of what can only help. It goes first, since it may bring a target into reach.
constexpr double kFirst = 20;

/// Scores moves. To pass scores 0.
class Scorer {
 public:
  explicit Scorer(const View& view)
      : view_(view),
        me_(view.players[view.seat]),
        beliefs_(inferRoles(view)),
        likings_(likingsOf(view, beliefs_)) {}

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
    double worth = -likings_[seat] * (1 + 0.7 / health);
    const bool risksPenalty = me_.role == Role::Lord && health == 1;
    if (risksPenalty) worth -= beliefs_[seat].of(Role::Loyalist);
    return worth;
  }

  [[nodiscard]] double removal(Seat owner, const std::optional<Card>& card) const {
    if (!card) return -likings_[owner];
    if (card->kind == Kind::Lightning) return 0.1 * likings_[owner];
    if (card->kind == Kind::Acedia) return 0.8 * likings_[owner];
    return (card->kind == Kind::EightTrigrams ? -0.6 : -0.4) * likings_[owner];
  }

  /// An Attack is kept for duels unless it is likely to hit, and the hit is worth much.
  [[nodiscard]] double attack(Seat target) const {
    const SeenPlayer& player = view_.players[target];
    const double armour = find(player.inFront, Kind::EightTrigrams) ? 0.3 : 1;
    const double hit = armour / (1 + 0.4 * static_cast<double>(player.handSize));
    const bool isCheap = player.handSize == 0 || std::ssize(view_.hand) > me_.health;
    return hit * wound(target) - (isCheap ? 0.5 : 1);
  }

  [[nodiscard]] double duel(Seat target) const {
    // Players hoard Attacks, and the target needs one more than we have.
    const auto cards = static_cast<double>(view_.players[target].handSize);
    const double losing = std::clamp(0.4 * cards - 1.1 * held(Kind::Attack), 0.0, 1.0);
    const double gain = (1 - losing) * wound(target) + 0.85 * losing * wound(view_.seat);
    // Ahead of an Attack, which may be needed in the duel.
    return gain > 0 && likings_[target] < 0 ? gain + 3 : -1;
  }

  [[nodiscard]] double benevolence(Seat target) const {
    // First if he is close to death; otherwise last, with cards that would be discarded anyway.
    const double worth = 0.01 * (3 + likings_[target]);
    if (me_.health < 2) return kFirst + worth;
    return me_.isHurt() && std::ssize(view_.hand) > me_.health ? worth : -1;
  }

  [[nodiscard]] double play(const Card& card, Seat target) const {
    switch (card.kind) {
      case Kind::Attack: return attack(target);
      case Kind::Peach: return kFirst + 1;
      case Kind::Duel: return duel(target);
      case Kind::Dismantle: {
        const SeenPlayer& owner = view_.players[target];
        double best = owner.handSize > 0 ? removal(target, std::nullopt) : -1;
        for (const Card& shown : owner.inFront) best = std::max(best, removal(target, shown));
        // It also stops an Attack, so it is kept unless it does real harm.
        return best > 0.4 ? best + 10 : -1;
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
      case Step::Type::Save: return liking - 0.6;
      default: return liking - 1.4;
    }
  }

  const View& view_;
  const SeenPlayer& me_;
  std::vector<ByRole> beliefs_;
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
