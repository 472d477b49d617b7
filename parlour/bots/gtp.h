#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlour/bots/bots.h"

// The Go Text Protocol, version 2, which Reversi engines speak too.

namespace parlour {

/// Our engine's side. It does no I/O: a line goes in, and the answer comes out.
class GtpEngine {
 public:
  GtpEngine(Level level, std::uint64_t seed, std::string version)
      : bot_(reversiBot(level)), random_(seed), version_(std::move(version)) {}

  /// With the empty line that ends it. Nothing for a line that holds no command.
  [[nodiscard]] std::string answer(std::string_view line);
  [[nodiscard]] bool hasQuit() const { return hasQuit_; }

 private:
  /// Throws `InputError` with the protocol's words for the failure.
  std::string run(std::string_view command, const std::vector<std::string_view>& arguments);
  [[nodiscard]] Reversi turnOf(std::string_view colour) const;
  std::string generate(std::string_view colour, bool plays);
  void play(std::string_view colour, std::string_view vertex);

  Player<Reversi> bot_;
  kit::Random random_;
  std::string version_;
  std::vector<Reversi> game_{Reversi{}};
  bool hasQuit_ = false;
};

/// A line as the protocol has both sides read it: tabs are spaces, and other control characters go.
[[nodiscard]] std::string withoutControls(std::string_view line);

/// Another program as a player, whose move may be `kResign`. It throws `std::runtime_error` if that
/// ends, stays silent for a minute, or breaks the rules. Its last copy sends `quit`.
[[nodiscard]] Player<Reversi> gtpPlayer(std::string_view commandLine);

}  // namespace parlour
