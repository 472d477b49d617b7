#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <deque>
#include <ostream>
#include <tuple>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/record/environment.h"
#include "battleship/ui/front_end.h"
#include "battleship/ui/line_reader.h"
#include "battleship/ui/narration.h"
#include "battleship/ui/plain/narrator.h"
#include "battleship/ui/plain/plain_seat.h"

namespace battleship::ui {
namespace {

/// Takes turns between telling the news and reading a line. Input that is piped in is read only
/// when a person must act, so a script plays the same game however fast the other side is.
class PlainGame {
 public:
  PlainGame(Game& game, const FrontEndOptions& options, int input, std::ostream& output)
      : game_(game),
        options_(options),
        reader_(input),
        output_(output),
        narrator_(output),
        seats_{PlainSeat(game, Side::A, options, narrator_, output),
               PlainSeat(game, Side::B, options, narrator_, output)},
        givenFleet_(options.fleet) {}

  void run() {
    while (!hasLeft_) {
      state_ = game_.takeChanges();
      coverIfSeatChanged();
      narrator_.tellNews(state_);
      if (isFinished()) break;
      try {
        if (placeGivenFleet()) continue;
        ask();
        output_.flush();
        if (const auto line = nextLine()) obey(*line);
      } catch (const InputError& slip) {
        askAgain(slip);
      } catch (const IllegalMove& slip) {
        askAgain(slip);
      }
    }
    output_.flush();
  }

 private:
  /// What a question was asked about; it is asked anew when this changes.
  using Question = std::tuple<Phase, int, std::size_t, std::optional<Side>, bool>;

  [[nodiscard]] bool isFinished() const {
    const bool mayGoOn = options_.offerRematch && state_.rematchPossible && hasPerson(state_);
    return state_.phase == Phase::Closed || (state_.phase == Phase::Over && !mayGoOn);
  }

  [[nodiscard]] Side viewer() const { return seated_.value_or(homeSide(state_)); }

  [[nodiscard]] bool needsLine() const {
    return personToAct(state_) || (state_.phase == Phase::Over && !state_.wantsRematch[viewer()]);
  }

  void coverIfSeatChanged() {
    const auto actor = personToAct(state_);
    if (!isHotSeat(state_) || !actor || actor == seated_) return;
    // The first player to place has nothing to hide yet.
    isCovered_ = seated_.has_value() || state_.phase == Phase::Playing;
    if (seated_) wipeScreen();
    seated_ = actor;
  }

  void wipeScreen() {
    constexpr std::string_view kClearWithScrollback = "\033[H\033[2J\033[3J";
    constexpr std::size_t kLinesToScrollAway = 100;
    if (isatty(STDOUT_FILENO) != 1) return;
    output_ << (terminalIsDumb() ? std::string(kLinesToScrollAway, '\n')
                                 : std::string(kClearWithScrollback));
  }

  bool placeGivenFleet() {
    const Side home = homeSide(state_);
    if (!givenFleet_ || personToAct(state_) != home || !state_.mustPlace(home)) return false;
    const FleetSource source = std::exchange(givenFleet_, nullptr);
    if (state_.round == 1) game_.place(home, source(state_.match.rules()));
    return true;
  }

  void ask() {
    const auto actor = personToAct(state_);
    const Question question{state_.phase, state_.round, state_.events.size(), actor, needsLine()};
    if (std::exchange(asked_, question) == question || !hasPerson(state_)) return;
    const std::string& opponent = state_.names[other(viewer())];
    if (actor && isCovered_) {
      output_ << fmt::format("Pass the keyboard to {0}. {0}, press Enter:\n", state_.names[*actor]);
    } else if (actor) {
      seat().ask(state_);
    } else if (needsLine()) {
      output_ << "Type rematch to play again, or quit:\n";
    } else if (state_.phase == Phase::Over) {
      output_ << fmt::format("Waiting for {} to accept the rematch.\n", opponent);
    } else if (state_.phase == Phase::Placing) {
      output_ << fmt::format("Waiting for {}'s fleet.\n", opponent);
    } else if (state_.mustFire(other(viewer()))) {
      output_ << fmt::format("{}'s turn.\n", opponent);
    }
  }

  void askAgain(const std::exception& slip) {
    output_ << sentence(slip.what()) << '\n';
    if (needsLine()) asked_.reset();
  }

  /// Nothing if the game changes first.
  std::optional<std::string> nextLine() {
    if (needsLine() && !typedAhead_.empty()) {
      std::string line = std::move(typedAhead_.front());
      typedAhead_.pop_front();
      return line;
    }
    std::optional<std::chrono::milliseconds> tick;
    if (state_.linkDeadline) tick = std::chrono::seconds(1);
    const bool mayInterject = hasPerson(state_) && hasPeer(state_) && reader_.isTerminal();
    if (!needsLine() && !mayInterject) {
      pollfd changes{game_.changeDescriptor(), POLLIN, 0};
      poll(&changes, 1, tick ? static_cast<int>(tick->count()) : -1);
      return std::nullopt;
    }
    if (!reader_.wait(game_.changeDescriptor(), tick)) return std::nullopt;
    auto line = reader_.next();
    hasLeft_ = !line;
    return line;
  }

  void obey(const std::string& line) {
    const TypedCommand command(line);
    // A move typed at the cover lifts it too, so that a script need not know of covers.
    if (std::exchange(isCovered_, false)) asked_.reset();
    if (line.empty() || line.starts_with('#')) return;
    if (command.word == "quit" || command.word == "exit" || command.word == "q") {
      hasLeft_ = true;
    } else if (!needsLine() && !PlainSeat::isGeneral(command)) {
      typedAhead_.push_back(line);
      output_ << "It is not your turn; that line is kept until it is.\n";
    } else if (state_.phase != Phase::Over || !GridPosition::parse(line)) {
      // Shots left over from a script are passed over, since it cannot know how many it needs.
      if (needsLine()) asked_.reset();
      seat().obey(state_, line);
      if (command.word == "rematch" && isHotSeat(state_) && game_.state().phase == Phase::Over) {
        game_.offerRematch(other(viewer()));
      }
    }
  }

  PlainSeat& seat() { return seats_[viewer()]; }

  Game& game_;
  const FrontEndOptions& options_;
  LineReader reader_;
  std::ostream& output_;
  Narrator narrator_;
  PerSide<PlainSeat> seats_;
  FleetSource givenFleet_;
  GameState state_;
  std::optional<Question> asked_;
  std::deque<std::string> typedAhead_;
  /// Who is at the keyboard in a hot seat.
  std::optional<Side> seated_;
  bool isCovered_ = false;
  bool hasLeft_ = false;
};

}  // namespace

void playPlain(Game& game, const FrontEndOptions& options, int input, std::ostream& output) {
  PlainGame(game, options, input, output).run();
}

}  // namespace battleship::ui
