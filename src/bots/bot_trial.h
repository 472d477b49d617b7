#pragma once

#include <string>
#include <vector>

#include "battleship/bots/bot_check.h"
#include "battleship/bots/bot_player.h"
#include "battleship/bots/transcript.h"
#include "battleship/play/referee.h"

namespace battleship {

/// Something that a referee may do and that a careless bot trips over.
enum class Quirk : std::uint8_t { None, NoPlace, UnknownLines, UnknownKeys, EarlyEnd };

/// One run of a bot under `check-bot`. Whatever the bot does wrong throws `PlayerFault`.
class BotTrial {
 public:
  BotTrial(std::vector<std::string> command, const BotCheckOptions& options);
  BotTrial(const BotTrial&) = delete;
  BotTrial& operator=(const BotTrial&) = delete;

  void greet() { bot_.greet(); }
  /// A game that ends after the fleet.
  Fleet place(const Rules& rules, std::uint64_t seed);
  /// A whole game against the strategy `opponent`. The bot is side `A` if `seed` is odd.
  RefereedGame play(const Rules& rules, std::uint64_t seed, Quirk quirk = Quirk::None,
                    std::string_view opponent = "random");
  [[nodiscard]] BotLink::QuitResult quit(BotLink::Input input);

  /// The last lines of the exchange and of the error output.
  [[nodiscard]] std::vector<std::string> transcript() const;

 private:
  TimeLimits limits_;
  Transcript lines_;
  kit::OutputTail errors_;
  BotPlayer bot_;
};

}  // namespace battleship
