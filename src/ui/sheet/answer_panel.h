#pragma once

#include <optional>
#include <string>
#include <vector>

#include "battleship/ui/screen/toolkit.h"
#include "battleship/ui/sheet/possible_answers.h"

namespace battleship::ui {

/// Asks for the opponent's answer to one shot, and offers only those that a fleet could give.
/// Where hits are named, it then asks for the ship.
class AnswerPanel {
 public:
  /// Throws `InputError` if no answer is possible.
  AnswerPanel(const OpponentGrid& grid, GridPosition cell);
  AnswerPanel(const AnswerPanel&) = delete;
  AnswerPanel& operator=(const AnswerPanel&) = delete;

  void handle(const Input& input);
  void drawButtons(Canvas& canvas, Rect room) { buttons_.draw(canvas, room, true); }

  [[nodiscard]] GridPosition cell() const { return cell_; }
  [[nodiscard]] const std::string& question() const { return question_; }
  /// What to do about an answer that is not offered.
  [[nodiscard]] std::string advice() const;
  [[nodiscard]] bool isDone() const { return answer_ || isCancelled_; }
  [[nodiscard]] const std::optional<Shot>& answer() const { return answer_; }

 private:
  void offerImpacts();
  void offerShips(Shot::Impact impact);
  void ask(std::string question, std::vector<Button> buttons);

  Rules rules_;
  GridPosition cell_;
  PossibleAnswers possible_;
  std::string question_;
  ButtonRow buttons_;
  std::optional<Shot> answer_;
  bool isCancelled_ = false;
};

}  // namespace battleship::ui
