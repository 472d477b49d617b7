#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <deque>
#include <ostream>
#include <tuple>
#include <utility>

#include "battleship/table/narration.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/front_end.h"
#include "battleship/ui/plain/plain_commands.h"
#include "kit/environment.h"

namespace battleship::ui {
namespace {

/// Takes turns between printing the news and reading a line. Input that is piped in is read only
/// when a person must act, so a script plays the same game however fast the other side is.
class PlainGame {
 public:
  PlainGame(seat::Controller& seat, int input, std::ostream& output)
      : seat_(seat), view_(seat.view()), input_(input), output_(output) {}

  void run() {
    while (!hasLeft_) {
      const bool wasShown = view_.phase != Phase::Connecting && !seat_.isCovered();
      const bool wasOver = view_.end.has_value();
      seat_.refresh();
      if (wasShown && seat_.isCovered()) wipeScreen();
      narrator_.printNews(view_);
      if (!wasOver) printHabits();
      if (view_.phase >= Phase::Over && !seat_.mayRematch()) {
        if (view_.end && seat_.isPerson()) {
          output_ << fmt::format("For its review: battleship replay {} --analyze\n",
                                 seat_.isInHistory() ? "last" : "LOG");
        }
        break;
      }
      const auto refusal = seat::refusalOf([this] {
        if (seat_.playPrepared()) return;
        prompt();
        if (seat_.takeTurnAlert() && appearance().bell && isatty(STDOUT_FILENO) == 1)
          output_ << '\a';
        output_.flush();
        if (const auto line = nextLine()) handle(*line);
      });
      if (refusal) output_ << *refusal << '\n';
      if (refusal && needsLine()) isAsked_ = false;
    }
    output_.flush();
  }

 private:
  /// What a prompt is about; it is printed anew when this changes.
  using Turn = std::tuple<Phase, int, std::size_t, Side, bool, bool>;

  [[nodiscard]] bool needsLine() const {
    return seat_.isCovered() || seat_.mustPlace() || seat_.mustFire() ||
           (view_.phase == Phase::Over && !view_.wantsRematch[seat_.side()]);
  }

  void printHabits() {
    if (!seat_.noticedHabits().empty()) output_ << "The computer has noticed:\n";
    for (const std::string& habit : seat_.noticedHabits()) output_ << habit << '\n';
  }

  void wipeScreen() {
    constexpr std::string_view kClearWithScrollback = "\033[H\033[2J\033[3J";
    constexpr std::size_t kLinesToScrollAway = 100;
    if (isatty(STDOUT_FILENO) != 1) return;
    output_ << (kit::terminalIsDumb() ? std::string(kLinesToScrollAway, '\n')
                                      : std::string(kClearWithScrollback));
  }

  void prompt() {
    const Turn turn{view_.phase,  view_.round,       view_.events.size(),
                    seat_.side(), seat_.isCovered(), needsLine()};
    const bool isNewTurn = std::exchange(turn_, turn) != turn;
    if ((std::exchange(isAsked_, true) && !isNewTurn) || !seat_.isPerson()) return;
    if (seat_.isCovered()) {
      output_ << fmt::format("Pass the keyboard to {0}. {0}, {1}:\n", view_.names[seat_.side()],
                             input_.isTerminal() ? "type ready" : "press Enter");
    } else if (seat_.mustPlace() || seat_.mustFire()) {
      commands_.prompt(isNewTurn);
    } else if (needsLine()) {
      output_ << "Type rematch to play again, review for your costliest shots, or quit:\n";
    } else if (view_.phase == Phase::Placing || view_.mustFire(other(seat_.side()))) {
      // A script's transcript must not depend on how quickly a bot on this machine thinks.
      const bool isBot = view_.control[other(seat_.side())] == Control::Bot;
      if (!isBot || input_.isTerminal()) output_ << statusText(view_) << '\n';
    }
  }

  /// Nothing if the game changes first.
  std::optional<std::string> nextLine() {
    if (needsLine() && !typedAhead_.empty()) {
      std::string line = std::move(typedAhead_.front());
      typedAhead_.pop_front();
      return line;
    }
    std::optional<std::chrono::milliseconds> tick;
    if (view_.linkDeadline || view_.claimTime) tick = std::chrono::seconds(1);
    const bool mayInterject = seat_.isPerson() && view_.has(Control::Peer) && input_.isTerminal();
    if (!needsLine() && !mayInterject) {
      pollfd changes{seat_.changeDescriptor(), POLLIN, 0};
      poll(&changes, 1, tick ? static_cast<int>(tick->count()) : -1);
      return std::nullopt;
    }
    if (!input_.wait(seat_.changeDescriptor(), tick)) return std::nullopt;
    auto line = input_.next();
    hasLeft_ = !line;
    return line;
  }

  void handle(const std::string& line) {
    const kit::TypedCommand command(line);
    hasLeft_ = command.isAnyOf({"quit", "exit", "q"});
    if (seat_.isCovered()) {
      // A second Enter must not lift it. A script need not know of covers, so any line of its does.
      if (command.word == "ready" || !input_.isTerminal()) seat_.uncover();
      isAsked_ = false;
      if (command.word == "ready" || seat_.isCovered()) return;
    }
    if (hasLeft_ || line.empty() || line.starts_with('#')) return;
    if (!needsLine() && !PlainCommands::isGeneral(command)) {
      typedAhead_.push_back(line);
      output_ << "It is not your turn; that line is kept until it is.\n";
    } else if (view_.phase != Phase::Over || !GridPosition::parse(line)) {
      // Shots left over from a script are passed over, since it cannot know how many it needs.
      if (needsLine()) isAsked_ = false;
      commands_.run(line);
    }
  }

  seat::Controller& seat_;
  const seat::View& view_;
  kit::LineInput input_;
  std::ostream& output_;
  Narrator narrator_{output_};
  PlainCommands commands_{seat_, narrator_, output_};
  std::optional<Turn> turn_;
  std::deque<std::string> typedAhead_;
  bool isAsked_ = false;
  bool hasLeft_ = false;
};

}  // namespace

void playPlain(seat::Controller& seat, int input, std::ostream& output) {
  PlainGame(seat, input, output).run();
}

}  // namespace battleship::ui
