#pragma once

#include "battleship/api/evenings/evening_state.h"
#include "battleship/api/storage/stored.h"

namespace battleship::api {

/// A round robin, a knockout or a Swiss among people and bots. It checks each change, and throws
/// `IllegalMove` or `Refusal` if that cannot be made now. One that has been made already does
/// nothing, and neither does one whose `requestId` it has had. `MatchDirectory` plays its matches.
class Evening final : public Stored {
 public:
  static constexpr std::size_t kMaxTitleLength = 60;
  static constexpr int kFewestPlayers = 3;
  static constexpr int kMostPlayers = 16;
  static constexpr int kMostSwissPlayers = 64;
  static constexpr int kMostRounds = 20;
  static constexpr std::chrono::hours kOfferLife{1};

  using Member = EveningState::Member;

  [[nodiscard]] static constexpr int mostPlayers(Format format) {
    return format == Format::Swiss ? kMostSwissPlayers : kMostPlayers;
  }

  /// Loads `file`, or with a `plan` creates it.
  Evening(const Environment& environment, const std::string& file,
          const std::optional<EveningPlan>& plan);

  /// The player's number. A bot whose name is taken gets a number after it, and one who has left
  /// gets their place back.
  int add(table::Entrant entrant, const std::string& requestId);
  void drop(int player, Departure departure, const std::string& requestId);
  /// `isUndo` is the organiser's way, which also takes back what the drop has lost.
  void reinstate(int player, bool isUndo, const std::string& requestId);
  /// Lets whoever has `code` take `place`, which is a player or `kOrganiser`.
  void offer(int place, const kit::Digest& code);
  /// The token that had the place stops working.
  void takeOver(int place, const kit::Digest& code, table::Entrant holder);

  /// `seed` draws the pairings.
  void start(std::uint64_t seed);
  /// Gives `winner` their pairing of `round`, which counts from 1.
  void correct(int round, int winner, const std::string& requestId);
  void replay(const std::string& match);
  /// Has a pairing played after all, which was given to someone with no match finished.
  void replay(int round, int player);
  void end();
  /// The plan of the evening that follows this one with the same people.
  [[nodiscard]] EveningPlan planAgain() const;
  void noteAgain(const std::string& evening);

  // These are the `MatchDirectory`'s.

  /// Pairs the next round of a Swiss, if that is due.
  void pairRound();
  void beginMatch(std::size_t pairing, const std::string& match);
  void finishMatch(std::size_t pairing, Side winner, bool isForfeit);
  /// The pairing is to be played again, as a new match.
  void voidMatch(std::size_t pairing, bool isRunning = false);
  /// An abandoned match has been called off.
  void noteStopped(const std::string& match);

  [[nodiscard]] const EveningState& state() const { return state_; }
  [[nodiscard]] const EveningPlan& plan() const { return state_.plan; }
  [[nodiscard]] const std::vector<Member>& members() const { return state_.members; }
  [[nodiscard]] const std::optional<Schedule>& schedule() const { return state_.schedule; }
  /// How many lines its file has.
  [[nodiscard]] int version() const { return state_.lines; }

  [[nodiscard]] bool isOver() const override { return state_.isOver(); }
  [[nodiscard]] bool isInPlay() const override { return !isOver(); }
  [[nodiscard]] std::optional<int> viewerOf(const kit::Digest& token) const override;
  [[nodiscard]] std::string viewJson(int viewer) const override;
  [[nodiscard]] kit::Json summaryJson() const override;
  void unload() override { onUnload(); }

  Task onUnload = [] {};

 private:
  void reopen(std::size_t index);
  void release() override;
  void reload(const std::string& failure) override;
  void restore();
  void append(const kit::Json& line);
  void handOver(int place, table::Entrant holder, const std::string& codeHash);
  [[nodiscard]] std::optional<int> knownAs(const table::Entrant& entrant,
                                           const std::string& requestId) const;
  [[nodiscard]] bool isTaken(const std::string& name, int except = -1) const;
  void requirePlayer(int player, const char* key = "player") const;
  void requirePlace(bool isNewToSchedule) const;
  void requireRoomForChange() const;

  EveningState state_;
  int releasedLines_ = 0;
  /// The part of a view that is the same for all. It is empty until a view needs it.
  mutable std::string publicText_;
};

}  // namespace battleship::api
