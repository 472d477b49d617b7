#pragma once

#include <filesystem>
#include <iosfwd>

#include "battleship/seat/controller.h"
#include "battleship/ui/plain/narrator.h"
#include "kit/terminal/line_input.h"

namespace battleship::ui {

inline constexpr std::string_view kPlacingHelp =
    "B2-B4, B2 h 3   place a ship by its ends, or by start, direction and length\n"
    "random          place the remaining ships at random\n"
    "remove B2       take the ship at B2 off the board, to place it again\n"
    "undo, clear     take back the last step, or every ship\n"
    "load FILE       read a fleet from a file\n";

/// Does what a line of `kPlacingHelp` says. Throws `InputError` for any other.
void editDraft(seat::FleetDraft& draft, std::string_view line);

/// Asks for a seat's moves in words, and turns typed lines into its actions.
class PlainCommands {
 public:
  PlainCommands(seat::Controller& seat, Narrator& narrator, std::ostream& output)
      : seat_(seat), narrator_(narrator), output_(output) {}

  /// Whether a line means the same at any time, as chat does and a shot does not.
  [[nodiscard]] static bool isGeneral(const kit::TypedCommand& command);

  /// Asks for ships or for a shot, after the grids if the turn is new.
  void prompt(bool isNewTurn);
  /// Throws `InputError` or `IllegalMove` if it is refused.
  void run(std::string_view line);

 private:
  void runGeneral(const kit::TypedCommand& command);
  void place(std::string_view line);
  void save(const Fleet& fleet);
  void printDraft();
  void printHint();
  void printReview();
  [[nodiscard]] bool showsGrids() const { return showsGrids_[seat_.side()]; }

  seat::Controller& seat_;
  Narrator& narrator_;
  std::ostream& output_;
  PerSide<bool> showsGrids_{true, true};
  /// Where the fleet goes once it is complete.
  std::filesystem::path savePath_;
};

}  // namespace battleship::ui
