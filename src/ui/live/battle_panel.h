#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "battleship/play/game.h"
#include "battleship/ui/screen/board_picker.h"
#include "battleship/ui/screen/dialog.h"
#include "battleship/ui/screen/hint_worker.h"
#include "battleship/ui/screen/stage.h"

namespace battleship::ui {

/// One side's screen for one round, from when its fleet is placed to the result.
class BattlePanel {
 public:
  struct Setup {
    Side side;
    bool showsHints;
    bool offersRematch;
    std::function<void()> onQuit;
    std::function<void()> onChat;
  };

  /// `state` is the owner's latest copy of the game's.
  BattlePanel(Setup setup, Game& game, const GameState& state, Dialog& dialog)
      : setup_(std::move(setup)), game_(game), state_(state), dialog_(dialog) {}
  BattlePanel(const BattlePanel&) = delete;
  BattlePanel& operator=(const BattlePanel&) = delete;

  /// Catches up with the state, and fires if enough cells are aimed at. True if it fired.
  bool update();
  void draw(Canvas& canvas, const Stage& stage);
  void handle(const Input& input);

  void remark(Span remark) { remark_ = std::move(remark); }
  [[nodiscard]] bool showsHints() const { return setup_.showsHints; }

 private:
  [[nodiscard]] Side side() const { return setup_.side; }
  [[nodiscard]] const OpponentGrid& targets() const { return state_.match.gridOf(side()); }
  [[nodiscard]] bool isPerson() const { return state_.control[side()] == Control::Person; }
  [[nodiscard]] bool mayAim() const { return isPerson() && state_.phase <= Phase::Playing; }

  void offerButtons();
  void followShots();
  void updateHint();
  bool fireIfReady();
  void aim(GridPosition cell, bool mayTakeBack);
  bool scrollOwnBoard(const Input& input);
  void offerRematch();

  // In battle_view.cpp.
  [[nodiscard]] BoardPicture pictureOf(Side owner) const;
  [[nodiscard]] Line banner() const;
  [[nodiscard]] std::vector<Span> remarks() const;
  void drawFacts(Canvas& canvas, Rect room, Side owner) const;
  void drawHelp(Canvas& canvas, const Stage& stage) const;

  Setup setup_;
  Game& game_;
  const GameState& state_;
  Dialog& dialog_;
  BoardPicker picker_;
  BoardWidget ownBoard_;
  /// Set while the arrows scroll the own board.
  std::optional<GridPosition> ownCursor_;
  /// The cells of a salvo so far, or those chosen while the opponent thinks.
  Salvo aimed_;
  std::optional<Span> remark_;
  PerSide<std::size_t> shotsFollowed_;
  bool isEndSeen_ = false;

  HintWorker hints_;
  /// While new odds are worked out the old ones stay, so that the heat map does not flicker.
  std::optional<Odds> odds_;
  /// Empty unless the odds are those of this turn.
  Salvo hinted_;
  std::optional<std::size_t> hintedAfterShots_;
};

}  // namespace battleship::ui
