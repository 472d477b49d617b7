#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/core/audit.h"
#include "battleship/core/event.h"
#include "battleship/files/sheet_log.h"
#include "battleship/strategies/odds.h"

namespace battleship::ui {

/// What a command has to say.
struct SheetReply {
  /// What was asked for, exactly as scripts expect it: `miss`, `sunk 3`, `E5`.
  std::vector<std::string> answers;
  /// Sentences for a person.
  std::vector<std::string> notices;
  /// The shots of theirs that `answers` are for.
  std::vector<Shot> shots{};
};

/// "E5 holds a ship with a chance of 21%."
[[nodiscard]] std::string hintText(const Odds& odds);

/// Carries out the commands of the paper sheet, for its plain and its full-screen front end. One
/// that is refused throws `InputError` or `IllegalMove`, and changes nothing.
class SheetController {
 public:
  /// `seed` fixes random fleets and hints.
  SheetController(SavedSheet& saved, std::uint64_t seed);

  [[nodiscard]] const Sheet& sheet() const { return saved_.sheet(); }

  /// Any typed command but `show`, `help` and `quit`, which are the front end's.
  SheetReply run(std::string_view line);

  SheetReply arrange(const Fleet& ships);
  SheetReply answer(const Salvo& cells);
  SheetReply record(const Shot& shot);
  SheetReply correct(const Shot& shot);
  SheetReply undo();
  [[nodiscard]] Odds odds() const;

  /// From which shot on no fleet gives the opponent's answers; nothing while one does.
  [[nodiscard]] const std::optional<std::string>& impossibility() const { return impossibility_; }

 private:
  SheetReply place(std::string_view line);
  /// Applies a change to the opponent's answers, and tells what follows from it.
  SheetReply applyAnswer(const SheetEntry& entry);
  void checkAnswers();

  SavedSheet& saved_;
  std::uint64_t seed_;
  std::uint64_t drafts_ = 0;
  AnswerWatch watch_;
  std::optional<std::string> impossibility_;
};

}  // namespace battleship::ui
