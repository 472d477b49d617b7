#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/ui/fleet_draft.h"
#include "battleship/ui/front_end.h"
#include "battleship/ui/line_reader.h"
#include "battleship/ui/plain/narrator.h"

namespace battleship::ui {

/// One person in the line interface: asks for their moves, and does what they type.
class PlainSeat {
 public:
  PlainSeat(Game& game, Side side, const FrontEndOptions& options, Narrator& narrator,
            std::ostream& output);

  /// Whether a line means the same at any time, as chat does and a shot does not.
  [[nodiscard]] static bool isGeneral(const TypedCommand& command);

  /// Says what this person must do now.
  void ask(const GameState& state);
  /// Throws `InputError` or `IllegalMove` after a slip.
  void obey(const GameState& state, std::string_view line);

 private:
  bool obeyGeneral(const GameState& state, const TypedCommand& command);
  FleetDraft& draft(const GameState& state);
  void place(const GameState& state, std::string_view line);
  void save(const GameState& state, const std::filesystem::path& path);
  void aim(const GameState& state, std::string_view line);
  void hint(const GameState& state);

  /// Tells one turn of one round from every other.
  using Turn = std::pair<int, std::size_t>;
  [[nodiscard]] static Turn turnOf(const GameState& state) {
    return {state.round, state.events.size()};
  }

  Game& game_;
  Side side_;
  std::uint64_t seed_;
  Narrator& narrator_;
  std::ostream& output_;
  bool showsHints_;
  bool showsGrids_ = true;
  std::optional<FleetDraft> draft_;
  int draftRound_ = 0;
  std::optional<std::filesystem::path> savePath_;
  Salvo aimed_;
  std::optional<Turn> shownTurn_;
  std::optional<Turn> hintedTurn_;
};

}  // namespace battleship::ui
