#pragma once

#include <memory>
#include <string>

#include "battleship/api/environment.h"
#include "battleship/table/bot_seat.h"
#include "battleship/table/plan.h"

namespace battleship::api {

class Match;

/// Lets the bot in one seat of a match think on a worker, and makes its moves. A built-in bot is
/// made anew for each round, from what the logs say then. An outside bot lasts for the series.
class BotRunner : public std::enable_shared_from_this<BotRunner> {
 public:
  /// `Missing` is an outside bot that an earlier server had, and this one has not.
  enum class Kind : std::uint8_t { BuiltIn, Learner, Outside, Missing };

  BotRunner(const Environment& environment, Match& match, Side side);

  /// Begins to think, if there is anything to think about and it is not thinking yet.
  void moveIfDue();
  /// An outside bot waits until it is allowed to run, and its process ends when it no longer is.
  void allowProcess(bool isAllowed);
  /// The match is leaving memory.
  void leave();

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] bool mayRunProcess() const { return mayRunProcess_; }

 private:
  using Decision = table::BotSeat::Decision;

  [[nodiscard]] Decision think(const table::View& view, const Memory& opponent);
  void play(const Decision& decision, int round);
  void endProcess();

  const Environment& environment_;
  /// Null once it has left.
  Match* match_;
  Side side_;
  std::string spec_;
  Kind kind_;
  bool mayRunProcess_ = false;
  bool isThinking_ = false;
  int round_ = 0;
  /// It is the worker's while `isThinking_`.
  std::shared_ptr<table::BotSeat> seat_;
};

/// The entrant for a level, a built-in `STRATEGY` or `STRATEGY/PLACER`, or the name of one of the
/// server's outside bots, and so never for a command. Throws `InputError` for anything else.
[[nodiscard]] table::Entrant botEntrant(const Options& options, const std::string& opponent);

}  // namespace battleship::api
