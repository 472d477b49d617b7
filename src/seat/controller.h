#pragma once

#include <functional>
#include <future>
#include <tuple>

#include "battleship/seat/fleet_draft.h"
#include "battleship/seat/game.h"
#include "battleship/seat/view.h"
#include "battleship/table/bot_seat.h"
#include "battleship/table/hint.h"

namespace battleship::seat {

using table::Hint;

struct Options {
  /// The first person's fleet for the first round, if set. They are asked if it throws.
  table::FleetSource fleet{};
  /// Fixes "place at random".
  std::uint64_t seed = 0;
  /// Whether to stay for a rematch once a match is over.
  bool offerRematch = true;
  /// Whether the heat map and hint start switched on.
  bool hints = false;
  /// What a computer that learns has noticed about the person. Asked at the end of each match.
  std::function<std::vector<std::string>(const Rules&)> noticedHabits{};
};

/// All that the person at this keyboard can see and do, or the two in a hot seat. With no person it
/// watches a bot. A front end is a loop: `refresh`, `playPrepared`, draw the view, pass on input.
/// An action that is refused throws what `refusalOf` catches, and changes nothing.
class Controller {
 public:
  Controller(Game& game, Options options) : game_(game), options_(std::move(options)) {}

  /// Readable from any change to the game until `refresh`.
  [[nodiscard]] int changeDescriptor() const { return game_.changeDescriptor(); }
  void refresh();
  /// Places the fleet of the options, or fires what is aimed at, once that is due. True if it did.
  bool playPrepared();

  /// A spectator's, while the cover is on.
  [[nodiscard]] const View& view() const { return view_; }
  /// Who has the keyboard, or is about to take it.
  [[nodiscard]] Side side() const { return side_; }
  [[nodiscard]] bool isPerson() const { return view_.control[side_] == Control::Person; }
  [[nodiscard]] bool mustPlace() const { return mayAim() && view_.mustPlace(side_); }
  [[nodiscard]] bool mustFire() const { return mayAim() && view_.mustFire(side_); }
  [[nodiscard]] bool mayAim() const {
    return isPerson() && !isCovered_ && view_.phase <= Phase::Playing;
  }
  [[nodiscard]] bool mayRematch() const {
    return isPerson() && options_.offerRematch && view_.phase == Phase::Over &&
           view_.rematchPossible;
  }

  /// Whether a hot seat waits for the keyboard to change hands.
  [[nodiscard]] bool isCovered() const { return isCovered_; }
  void uncover();

  [[nodiscard]] FleetDraft& draft() { return draft_; }
  void placeDraft();

  /// The cells of a salvo so far, or those chosen while the opponent thinks.
  [[nodiscard]] const Salvo& aimed() const { return aimed_; }
  void aim(const Salvo& cells);
  /// Aims at `cell`, or takes it back if it is aimed at.
  void toggleAim(GridPosition cell);
  void undoAim();

  [[nodiscard]] bool showsHints() const { return showsHints_[side_]; }
  void showHints(bool shows) { showsHints_[side_] = shows; }
  /// This turn's hint, which it logs once. Nothing before the turn has come, or if it is still
  /// being worked out after `timeout`: ask again while `isHintPending`.
  [[nodiscard]] std::optional<Hint> hint(std::chrono::milliseconds timeout);
  [[nodiscard]] bool isHintPending() const { return isHintPending_; }

  void say(std::string_view text) { game_.send(side_, table::Say{std::string(text)}); }
  void resign() { game_.send(side_, table::GiveUp{}); }
  /// Wins against a browser that has stayed away.
  void claim() { game_.send(side_, table::Claim{}); }

  /// True once each time that the other side has handed over to the person: the moment for a bell.
  [[nodiscard]] bool takeTurnAlert();

  void offerRematch();
  [[nodiscard]] const std::vector<std::string>& noticedHabits() const { return noticedHabits_; }
  /// The costliest shots, luck and skill of each person. It takes seconds the first time, and tells
  /// `progress` the share that is done. Empty if that returns false.
  [[nodiscard]] std::vector<std::string> review(const std::function<bool(double)>& progress);
  [[nodiscard]] MatchRecord finishedMatch() const;
  /// Whether the log lies where `replay last` and the history look.
  [[nodiscard]] bool isInHistory() const;

 private:
  /// The round, and the shots fired in it from this seat.
  using Turn = std::tuple<int, Side, std::size_t>;

  void requireUncovered() const;
  [[nodiscard]] const OpponentGrid& targets() const { return view_.match.gridOf(side_); }

  Game& game_;
  Options options_;
  View view_;
  Side side_ = game_.home();
  bool isCovered_ = false;
  FleetDraft draft_{{}, 0};
  Salvo aimed_;
  PerSide<bool> showsHints_{options_.hints, options_.hints};
  std::shared_future<Odds> odds_;
  std::optional<Turn> oddsTurn_;
  PerSide<std::optional<Turn>> hintedTurn_;
  bool isHintPending_ = false;
  std::optional<std::tuple<int, Phase, int>> alertedTurn_;
  PerSide<std::optional<Fleet>> lastFleets_;
  std::vector<std::string> review_;
  std::vector<std::string> noticedHabits_;
};

/// Runs `action`. If that throws `InputError` or `IllegalMove`, returns the reason as a sentence.
[[nodiscard]] std::optional<std::string> refusalOf(const std::function<void()>& action);

}  // namespace battleship::seat
