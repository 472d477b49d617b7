#pragma once

#include <functional>
#include <memory>

#include "battleship/play/player.h"
#include "battleship/table/command.h"
#include "battleship/table/view.h"

namespace battleship::table {

/// Gives a side's fleet once the rules are known, as `--fleet` does. Throws `InputError`.
using FleetSource = std::function<Fleet(const Rules&)>;

/// Seats a `Player`, built in or outside, for a whole series. It works from its side's view alone,
/// so its adapter may let it think on any thread.
class BotSeat {
 public:
  struct Decision {
    /// Nothing if the bot only had to be told of the end.
    std::optional<Command> command;
    /// What the bot did wrong, as a sentence for people; otherwise empty.
    std::string fault{};
  };

  /// With a `fleet`, the player is not asked for its own.
  explicit BotSeat(std::unique_ptr<Player> player, FleetSource fleet = {})
      : player_(std::move(player)), fleet_(std::move(fleet)) {}

  [[nodiscard]] bool firesInstantly() const { return player_->firesInstantly(); }
  [[nodiscard]] bool hasWork(const View& view) const;
  /// Tells the player what has happened, and asks for its move. A `PlayerFault` or an illegal move
  /// becomes `GiveUp`. The match may move on meanwhile, and the command is then to be dropped.
  [[nodiscard]] Decision think(const View& view);

 private:
  void report(const View& view);
  [[nodiscard]] std::optional<Command> move(const View& view);

  std::unique_ptr<Player> player_;
  FleetSource fleet_;
  int round_ = 0;
  std::size_t eventsReported_ = 0;
  /// Cells shot before a restart. A bot that counts only its own calls is asked again for these.
  Area firedEarlier_;
  bool isEndReported_ = false;
  /// After a fault, the player hears no more of that round.
  std::optional<Ending> fault_;
};

}  // namespace battleship::table
