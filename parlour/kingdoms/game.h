#pragma once

#include "parlour/kingdoms/table.h"

namespace parlour::kingdoms {

/// Players who never fight could go on for ever, so the game is called off after so many rounds.
inline constexpr int kMostRounds = 200;

enum class Verb : std::uint8_t {
  Pass,
  Play,
  Discard,
  Give,
  Remove,  ///< Dismantles `card`, or without one a card from the hand, unseen.
  Benevolence,
  Alienation,  ///< Spends `card` to make `target` challenge `second`.
  Recover,
  Draw,
};

/// An answer to the question that the game is asking.
struct Move {
  Verb verb = Verb::Pass;
  std::optional<Card> card{};
  Seat target = kNobody;
  Seat second = kNobody;

  friend bool operator==(const Move&, const Move&) = default;
};

/// One thing that the game has yet to do.
struct Step {
  enum class Type : std::uint8_t {
    // Questions for `seat`.
    Play,
    Discard,
    Defend,      ///< Against the Attack of `other`.
    Entourage,   ///< A Dodge for the lord, `other`?
    Duel,        ///< An Attack, in a duel with `other`?
    Save,        ///< A Peach for `other`, who is dying?
    Rescue,      ///< A Peach for the lord, `other`, who has lost a duel?
    Dismantle,   ///< Which card of `other`?
    Give,        ///< Which card for `other`?
    Triumphant,  ///< Health, or a card?
    // What happens to `seat` by itself.
    Begin,  ///< Of `phase`.
    Judge,  ///< `card`, which is in front of them.
    Hit,    ///< By `card`, the Attack of `other`.
    Die,    ///< By the hand of `other`, unless saved.
  };

  Type type = Type::Play;
  Seat seat = kNobody;
  Seat other = kNobody;
  Card card{};
  Phase phase = Phase::Start;
};

/// Something that the whole table saw. No event tells of a hidden card or role.
struct Event {
  enum class Type : std::uint8_t {
    Turn,         ///< Of `seat`, in round `amount`.
    Ended,        ///< Their turn, with `amount` cards in hand.
    Drew,         ///< `amount` cards.
    Played,       ///< `card`, on `other` if it has a target.
    Answered,     ///< An Attack or a duel, with `card`.
    Discarded,    ///< `card`.
    Dismantled,   ///< `card`, of `other`; `amount` is 1 if it was waiting for judgement.
    Judged,       ///< `card` was turned up for `cause`; `amount` is 1 if that takes effect.
    Damaged,      ///< Down to `amount` health, by `other` if by anyone.
    Healed,       ///< Up to `amount` health.
    Died,         ///< `amount` is the role.
    Rewarded,     ///< For killing a rebel.
    Punished,     ///< The lord, for killing a loyalist.
    Risk,         ///< The lord's rose to `amount`.
    Entourage,    ///< `seat` dodged for `other`, with `card`.
    Benevolence,  ///< To `other`.
    Rescue,       ///< Of `other`.
    Alienation,   ///< Set `other` on the seat `amount`, for `card`.
    Triumphant,   ///< `seat` gains by wounding `other`.
  };

  Type type = Type::Turn;
  Seat seat = kNobody;
  Seat other = kNobody;
  Card card{};
  int amount = 0;
  Kind cause = Kind::Attack;
  Phase phase = Phase::Start;

  friend bool operator==(const Event&, const Event&) = default;
};

struct Turn {
  Seat seat = kNobody;
  int round = 0;
  Phase phase = Phase::Start;
  bool skipsPlay = false;
  bool hasAttacked = false;
  bool hasUsedSkill = false;
};

/// The rules, as a value. Cards interrupt each other: an Attack asks for a Dodge, its damage asks
/// for a Peach. So what remains to do is a stack of steps, and the game runs until the one on top
/// is a question. It can be copied or left there, however deep the interruption.
class Game {
 public:
  /// The lord begins.
  explicit Game(Table table);

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const Turn& turn() const { return turn_; }
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  /// The spy's watch on the lord: 5 for each Attack on him that was stopped, 10 for each that hit.
  [[nodiscard]] int risk() const { return risk_; }

  /// Then `table().winner()` has the result, which is nothing if the game was called off.
  [[nodiscard]] bool isOver() const { return steps_.empty(); }
  /// These three are for a game that is not over. There is always a legal move.
  [[nodiscard]] const Step& question() const { return steps_.back(); }
  [[nodiscard]] std::vector<Move> legalMoves() const;
  void play(const Move& move);

 private:
  [[nodiscard]] Player& at(Seat seat) { return table_.players[seat]; }
  [[nodiscard]] const Player& at(Seat seat) const { return table_.players[seat]; }

  // game.cpp: the course of a turn, and what happens by itself.
  void tell(Event event);
  void runToQuestion();
  [[nodiscard]] bool isDue(const Step& step) const;
  void beginPhase(Seat seat, Phase phase);
  void judgeDelayed(Seat seat, Card card);
  bool judge(Seat seat, Kind cause);
  void attack(Seat attacker, Seat target, Card card);
  void hit(const Step& step);
  void stopAttack();
  void watch(Seat attacked, int risk);
  void loseDuel(Seat loser, Seat winner);
  void damage(Seat victim, Seat source, int amount);
  void heal(Seat seat, int amount);
  void die(Seat victim, Seat killer);
  void askForHelp(Step::Type type, Seat needy);
  void draw(Seat seat, int count);
  void discard(Seat seat, Card card);
  void discardAll(Seat seat, bool keepsDelayed);

  // moves.cpp: what players may choose, and what follows.
  [[nodiscard]] bool mayPlay(Seat seat, Kind kind, Seat target) const;
  void addPlays(Seat seat, std::vector<Move>& moves) const;
  void addSkills(Seat seat, std::vector<Move>& moves) const;
  void playCard(Seat seat, Card card, Seat target);
  void useSkill(Seat seat, const Move& move);
  void respond(const Step& step, Card card);
  void dismantle(Seat seat, Seat owner, std::optional<Card> card);

  Table table_;
  Turn turn_;
  /// The next is at the back.
  std::vector<Step> steps_;
  std::vector<Event> events_;
  int risk_ = 0;
};

}  // namespace parlour::kingdoms
