#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/ui/front_end.h"
#include "battleship/ui/live/battle_panel.h"
#include "battleship/ui/live/notices.h"
#include "battleship/ui/narration.h"
#include "battleship/ui/screen/placing_panel.h"
#include "battleship/ui/screen/terminal.h"

namespace battleship::ui {
namespace {

/// Follows a game, and shows the screen that its state calls for.
class FullScreenGame {
 public:
  FullScreenGame(Game& game, const FrontEndOptions& options)
      : game_(game), options_(options), givenFleet_(options.fleet) {}

  void run() {
    while (!hasQuit_) {
      takeState();
      // A person who has seen the result may go on looking at it after the opponent has left.
      if (state_.phase == Phase::Closed && !(state_.end && hasPerson(state_))) break;
      bool hasMoved = false;
      attempt([&] { hasMoved = prepareScreen(); });
      if (hasMoved) continue;
      terminal_.show([this](Canvas& canvas) { draw(canvas); });
      if (state_.end && !hasPerson(state_)) return linger();
      const Input input = terminal_.wait(game_.changeDescriptor(), untilNextTick());
      attempt([&] { handle(input); });
    }
  }

 private:
  enum class View : std::uint8_t { Waiting, Cover, Placing, Battle };

  [[nodiscard]] Side viewer() const { return seated_.value_or(homeSide(state_)); }

  [[nodiscard]] View view() const {
    if (state_.phase == Phase::Connecting) return View::Waiting;
    if (isCovered_) return View::Cover;
    const bool isPlacing = personToAct(state_) == viewer() && state_.mustPlace(viewer());
    return isPlacing ? View::Placing : View::Battle;
  }

  void takeState() {
    const int round = state_.round;
    state_ = game_.takeChanges();
    if (state_.round != round) startRound();
    terminal_.setFarewell(
        state_.resumable ? "The match is saved: 'battleship resume' goes on with it." : "");

    const auto actor = personToAct(state_);
    if (!isHotSeat(state_) || !actor || actor == seated_) return;
    // The first player to place has nothing to hide yet.
    isCovered_ = seated_.has_value() || state_.phase == Phase::Playing;
    seated_ = actor;
    placing_.reset();
    buttons_ = {};
  }

  void startRound() {
    placing_.reset();
    for (const Side side : kSides) {
      if (battles_[side]) showsHints_[side] = battles_[side]->showsHints();
      battles_[side].reset();
    }
  }

  /// True if it made a move, which leaves the state out of date.
  bool prepareScreen() {
    const Button quit{"Quit", "q", [this] { askToQuit(); }};
    switch (view()) {
      case View::Waiting: buttons_.set({quit}); break;
      case View::Cover: buttons_.set({{"Ready", "", [this] { isCovered_ = false; }}, quit}); break;
      case View::Placing: return placeGivenFleet();
      case View::Battle: return battle().update();
    }
    return false;
  }

  bool placeGivenFleet() {
    if (!givenFleet_ || state_.round != 1 || viewer() != homeSide(state_)) return false;
    game_.place(viewer(), std::exchange(givenFleet_, nullptr)(state_.match.rules()));
    return true;
  }

  void draw(Canvas& canvas) {
    drawGameTitle(canvas, state_);
    const Stage stage(canvas.bounds(), state_.match.rules());
    if (view() == View::Placing) {
      drawFeed(canvas, placing().draw(canvas, stage), state_, false);
    } else if (view() == View::Battle) {
      battle().draw(canvas, stage);
    } else {
      const Rect room =
          view() == View::Cover ? drawCover(canvas, state_, viewer()) : drawWaiting(canvas, state_);
      buttons_.draw(canvas, room, true);
      drawKeys(canvas, {{"Enter", "press"}, {"Esc", "quit"}});
    }
    drawLinkNotice(canvas, {0, stage.banner.y, canvas.bounds().width, 1}, state_);
    dialog_.draw(canvas);
  }

  void handle(const Input& input) {
    if (dialog_.handle(input)) return;
    if (view() == View::Placing) return placing().handle(input);
    if (view() == View::Battle) return battle().handle(input);
    if (input.key == Key::Escape) return askToQuit();
    buttons_.handle(input, true);
  }

  void attempt(const std::function<void()>& step) {
    const auto report = [this](const std::exception& slip) {
      if (view() == View::Battle) return battle().remark({sentence(slip.what()), kAlertStyle});
      dialog_.inform("That did not work", sentence(slip.what()));
    };
    try {
      step();
    } catch (const InputError& slip) {
      report(slip);
    } catch (const IllegalMove& slip) {
      report(slip);
    }
  }

  PlacingPanel& placing() {
    if (placing_) return *placing_;
    PlacingPanel::Setup setup{state_.match.rules(), placingSeed(options_.seed, state_, viewer()),
                              whose(state_, viewer()) + " fleet"};
    setup.onStart = [this](const Fleet& fleet) { game_.place(viewer(), fleet); };
    setup.onQuit = [this] { askToQuit(); };
    if (state_.chatPossible) setup.onChat = [this] { askToChat(); };
    return placing_.emplace(std::move(setup), dialog_);
  }

  BattlePanel& battle() {
    auto& panel = battles_[viewer()];
    if (panel) return *panel;
    return panel.emplace(BattlePanel::Setup{viewer(), showsHints_[viewer()], options_.offerRematch,
                                            [this] { askToQuit(); }, [this] { askToChat(); }},
                         game_, state_, dialog_);
  }

  void askToQuit() {
    hasQuit_ = state_.end || !hasPerson(state_) || state_.phase == Phase::Connecting;
    if (hasQuit_) return;
    dialog_.confirm("Quit",
                    state_.resumable
                        ? "Leave this match? It is saved, and 'battleship resume' goes on with it."
                        : "Leave this match? It cannot be resumed.",
                    [this] { hasQuit_ = true; });
  }

  void askToChat() {
    dialog_.ask("Chat", "To " + state_.names[other(viewer())] + ':', {"", kMaxChatLength},
                [this](const std::string& text) {
                  if (!trim(text).empty()) game_.say(viewer(), text);
                });
  }

  /// Until a countdown on the screen shows its next second. With none, the game sleeps.
  [[nodiscard]] std::optional<std::chrono::milliseconds> untilNextTick() const {
    using namespace std::chrono;
    const auto deadline = state_.linkDeadline ? state_.linkDeadline : state_.turnDeadline;
    if (!deadline || secondsUntil(*deadline) == 0) return std::nullopt;
    const auto left =
        std::max(milliseconds(0), ceil<milliseconds>(*deadline - steady_clock::now()));
    return left % seconds(1) + milliseconds(1);
  }

  /// Leaves the end of a bots' match on the screen for a moment.
  void linger() {
    using namespace std::chrono;
    const auto end = steady_clock::now() + seconds(2);
    for (auto now = steady_clock::now(); now < end; now = steady_clock::now()) {
      const Input input = terminal_.wait(-1, ceil<milliseconds>(end - now));
      if (input.key != Key::None && input.key != Key::Hover) break;
    }
  }

  Game& game_;
  const FrontEndOptions& options_;
  FleetSource givenFleet_;
  GameState state_;
  Terminal terminal_;
  Dialog dialog_;
  ButtonRow buttons_;
  std::optional<PlacingPanel> placing_;
  PerSide<std::optional<BattlePanel>> battles_;
  PerSide<bool> showsHints_{options_.hints, options_.hints};
  /// Who is at the keyboard in a hot seat.
  std::optional<Side> seated_;
  bool isCovered_ = false;
  bool hasQuit_ = false;
};

}  // namespace

void playFullScreen(Game& game, const FrontEndOptions& options) {
  FullScreenGame(game, options).run();
}

}  // namespace battleship::ui
