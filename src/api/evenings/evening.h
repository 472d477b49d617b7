#pragma once

#include <vector>

#include "battleship/api/evenings/schedule.h"
#include "battleship/api/message.h"
#include "battleship/api/storage/stored.h"
#include "battleship/table/plan.h"
#include "battleship/table/view.h"

namespace battleship::api {

struct EveningPlan {
  std::string title{};
  Format format = Format::RoundRobin;
  table::Setup setup{};
  /// Plays too if it has a name.
  table::Entrant organiser{};
};

/// A round robin or a knockout among people and bots: the fold of its file. Each change throws
/// `IllegalMove` if it cannot be made now. `MatchDirectory` plays its matches.
class Evening final : public Stored {
 public:
  static constexpr std::size_t kMaxTitleLength = 60;
  static constexpr int kFewestPlayers = 3;
  static constexpr int kMostPlayers = 16;
  /// The viewer who organises and does not play. Players are viewers by their numbers.
  static constexpr int kOrganiser = -2;

  struct Member {
    table::Entrant entrant;
    /// Tells a bot that was asked for twice from two of a kind.
    std::string requestId{};
    std::optional<Departure> departure{};
  };

  /// Loads `file`, or with a `plan` creates it.
  Evening(const Environment& environment, const std::string& file,
          const std::optional<EveningPlan>& plan);

  /// The player's number. A bot whose name is taken gets a number after it.
  int add(table::Entrant entrant, const std::string& requestId);
  /// `seed` draws the pairings.
  void start(std::uint64_t seed);
  void drop(int player, Departure departure);
  void beginMatch(std::size_t pairing, const std::string& match);
  void finishMatch(std::size_t pairing, Side winner);
  /// The pairing is to be played again, as a new match.
  void voidMatch(std::size_t pairing);

  [[nodiscard]] const EveningPlan& plan() const { return plan_; }
  [[nodiscard]] const std::vector<Member>& members() const { return members_; }
  [[nodiscard]] const Member& member(int player) const {
    return members_.at(static_cast<std::size_t>(player));
  }
  /// Nothing until it has begun.
  [[nodiscard]] const std::optional<Schedule>& schedule() const { return schedule_; }
  [[nodiscard]] bool isOrganiser(int viewer) const;
  /// How many lines its file has.
  [[nodiscard]] int version() const { return lines_; }

  [[nodiscard]] bool isOver() const override { return schedule_ && schedule_->isOver(); }
  [[nodiscard]] bool isInPlay() const override { return !isOver(); }
  [[nodiscard]] std::optional<int> viewerOf(const kit::Digest& token) const override;
  [[nodiscard]] std::string viewJson(int viewer) const override;
  [[nodiscard]] kit::Json summaryJson() const override;

 private:
  void release() override;
  void reload(const std::string& failure) override;
  void restore();
  void append(const kit::Json& line);
  void fold(const Fields& line);
  [[nodiscard]] std::vector<int> present() const;
  [[nodiscard]] bool isTaken(const std::string& name) const;

  EveningPlan plan_;
  std::vector<Member> members_;
  std::optional<Schedule> schedule_;
  int lines_ = 0;
  int releasedLines_ = 0;
};

}  // namespace battleship::api
