
#include "battleship/table/narration.h"
#include "battleship/ui/front_end.h"
#include "battleship/ui/full_screen/battle_panel.h"
#include "battleship/ui/full_screen/notices.h"
#include "battleship/ui/screen/placing_panel.h"
#include "kit/errors.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

/// Shows the screen that a seat calls for.
class FullScreenGame {
 public:
  explicit FullScreenGame(seat::Controller& seat) : seat_(seat), view_(seat.view()) {}

  void run() {
    while (!hasQuit_) {
      refresh();
      // A person who has seen the result may go on looking at it after the opponent has left.
      if (view_.phase == Phase::Closed && !(view_.end && seat_.isPerson())) break;
      bool hasMoved = true;
      attempt([&] { hasMoved = seat_.playPrepared(); });
      if (hasMoved) continue;
      if (screen() == Screen::Battle) battle().update(commonButtons());
      terminal_.setTitle(windowTitle());
      if (seat_.takeTurnAlert() && appearance().bell) Terminal::ring();
      terminal_.show([this](Canvas& canvas) { draw(canvas); });
      if (view_.end && !seat_.isPerson()) return pause();
      const Input input = terminal_.wait(seat_.changeDescriptor(), untilNextTick());
      if (input.key != Key::None) attempt([&] { handle(input); });
    }
  }

 private:
  enum class Screen : std::uint8_t { Waiting, Cover, Placing, Battle };

  [[nodiscard]] Screen screen() const {
    if (view_.phase == Phase::Connecting) return Screen::Waiting;
    if (seat_.isCovered()) return Screen::Cover;
    return seat_.mustPlace() ? Screen::Placing : Screen::Battle;
  }

  void refresh() {
    const int round = view_.round;
    seat_.refresh();
    if (view_.round != round || !seat_.mustPlace()) placing_.reset();
    for (const Side side : kSides) {
      if (view_.round != round) battles_[side].reset();
    }
    std::vector<Button> buttons = commonButtons();
    if (seat_.isCovered()) {
      buttons.insert(buttons.begin(), {"Ready", " ", [this] { seat_.uncover(); }});
    } else {
      isOnButtons_ = screen() == Screen::Waiting;
    }
    buttons_.set(std::move(buttons));
    if (!isOnButtons_) buttons_.select("Ready");
    terminal_.setExitMessage(
        view_.resumable ? "The match is saved: 'battleship resume' goes on with it." : "");
  }

  [[nodiscard]] std::string windowTitle() const {
    if (screen() == Screen::Waiting) return "Waiting for an opponent - Battleship";
    if (screen() == Screen::Cover) return view_.names[seat_.side()] + " is next - Battleship";
    std::string status = seat_.mustPlace() ? "Place your ships" : statusText(view_);
    if (status.ends_with('.')) status.pop_back();
    return status + " - Battleship";
  }

  void draw(Canvas& canvas) {
    drawGameTitle(canvas, view_);
    const Layout layout(canvas.bounds(), view_.match.rules());
    if (screen() == Screen::Placing) {
      drawFeed(canvas, placing().draw(canvas, layout), view_);
    } else if (screen() == Screen::Battle) {
      battle().draw(canvas, layout);
    } else if (screen() == Screen::Cover) {
      // On the left, where the second half of a double click on a target cannot land.
      buttons_.draw(canvas, drawCover(canvas, view_, seat_.side()), isOnButtons_, Align::Left);
      canvas.setHelp("This cover hides both fleets while the keyboard changes hands.");
      drawKeys(canvas, {{"Space", "ready"}, {"↓", "buttons"}, {"Esc", "quit"}});
    } else {
      buttons_.draw(canvas, drawWaiting(canvas, view_), true);
      canvas.setHelp(
          "The match begins when the other player has joined. Both of you must be on the same "
          "network, and no firewall may block the port.");
      drawKeys(canvas, {{"Enter", "press"}, {"Esc", "quit"}});
    }
    drawLinkNotice(canvas, {0, layout.banner.y, canvas.bounds().width, 1}, view_);
    dialog_.draw(canvas);
  }

  void handle(const Input& input) {
    if (dialog_.handle(input)) return;
    if (screen() == Screen::Placing) {
      if (placing().handle(input)) return;
    } else if (screen() == Screen::Battle) {
      if (battle().handle(input)) return;
    } else {
      // The cover's buttons start without the focus, so that a second Enter does not lift it.
      buttons_.handle(input, isOnButtons_);
      if (input.key == Key::Down || input.key == Key::Tab) isOnButtons_ = true;
    }
    if (input.key == Key::Escape) askToQuit();
  }

  void attempt(const std::function<void()>& action) {
    const auto refusal = seat::refusalOf(action);
    if (!refusal) return;
    if (screen() == Screen::Battle) return battle().showRefusal(*refusal);
    dialog_.inform("That did not work", *refusal);
  }

  PlacingPanel& placing() {
    if (placing_) return *placing_;
    return placing_.emplace(seat_.draft(), dialog_,
                            PlacingPanel::Setup{whose(view_, seat_.side()) + " fleet",
                                                [this] { seat_.placeDraft(); }, commonButtons()});
  }

  BattlePanel& battle() {
    auto& panel = battles_[seat_.side()];
    return panel ? *panel : panel.emplace(seat_, dialog_);
  }

  std::vector<Button> commonButtons() {
    std::vector<Button> buttons;
    if (seat_.isPerson() && view_.end) {
      buttons.push_back({"Review", "v", [this] { openReview(seat_, terminal_, dialog_); }});
    }
    if (seat_.isPerson() && view_.chatPossible)
      buttons.push_back({"Chat", "t/", [this] { askToChat(); }});
    if (view_.claimTime && seat::secondsUntil(*view_.claimTime) == 0) {
      buttons.push_back({"Claim", "!", [this] { seat_.claim(); }});
    }
    buttons.push_back({"Help", "", [this] { terminal_.openHelp(); }});
    buttons.push_back({"Quit", "q", [this] { askToQuit(); }});
    return buttons;
  }

  void askToQuit() {
    hasQuit_ = view_.end || !seat_.isPerson() || view_.phase == Phase::Connecting;
    if (hasQuit_) return;
    dialog_.confirm("Quit",
                    view_.resumable
                        ? "Leave this match? It is saved, and 'battleship resume' goes on with it."
                        : "Leave this match? It cannot be resumed.",
                    [this] { hasQuit_ = true; });
  }

  void askToChat() {
    dialog_.ask("Chat", "To " + view_.names[other(seat_.side())] + ':', {"", kMaxChatLength},
                [this](const std::string& text) {
                  if (kit::trim(text).empty()) return;
                  const auto refusal = seat::refusalOf([&] { seat_.say(text); });
                  if (refusal) throw kit::InputError(*refusal);
                });
  }

  /// Until a countdown on the screen shows its next second. With none, the game sleeps.
  [[nodiscard]] std::optional<std::chrono::milliseconds> untilNextTick() const {
    using namespace std::chrono;
    if (seat_.isHintPending()) return milliseconds(20);
    for (const auto& deadline : {view_.linkDeadline, view_.claimTime, view_.turnDeadline}) {
      if (!deadline) continue;
      const auto left = ceil<milliseconds>(*deadline - steady_clock::now());
      if (left > milliseconds(0)) return left % seconds(1) + milliseconds(1);
    }
    return std::nullopt;
  }

  /// Leaves the end of a bots' match on the screen for a moment.
  void pause() {
    using namespace std::chrono;
    const auto end = steady_clock::now() + seconds(2);
    for (auto now = steady_clock::now(); now < end; now = steady_clock::now()) {
      const Input input = terminal_.wait(-1, ceil<milliseconds>(end - now));
      if (input.key != Key::None && input.key != Key::Hover) break;
    }
  }

  seat::Controller& seat_;
  const seat::View& view_;
  Terminal terminal_;
  Dialog dialog_;
  /// Those of the cover and the waiting screen.
  ButtonRow buttons_;
  bool isOnButtons_ = false;
  std::optional<PlacingPanel> placing_;
  PerSide<std::optional<BattlePanel>> battles_;
  bool hasQuit_ = false;
};

}  // namespace

void playFullScreen(seat::Controller& seat) { FullScreenGame(seat).run(); }

}  // namespace battleship::ui
