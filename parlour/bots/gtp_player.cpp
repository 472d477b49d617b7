#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <stdexcept>

#include "kit/errors.h"
#include "kit/process/child_process.h"
#include "kit/process/command_line.h"
#include "kit/terminal/line_input.h"
#include "kit/text/text.h"
#include "parlour/bots/gtp.h"
#include "parlour/rules/reversi_notation.h"

namespace parlour {
namespace {

/// The controller's end of the pipes to an engine.
class GtpConnection {
 public:
  explicit GtpConnection(const std::vector<std::string>& command)
      : name_(kit::quote(command.front())), process_(command), output_(process_.output()) {}
  GtpConnection(const GtpConnection&) = delete;
  GtpConnection& operator=(const GtpConnection&) = delete;

  /// The engine gets a moment to save what it has learnt. One that lingers is killed.
  ~GtpConnection() {
    try {
      send("quit");
      process_.closeInput();
      (void)process_.awaitEnd(std::chrono::seconds(2));
    } catch (const std::exception&) {
      process_.kill();
    }
  }

  /// The first line of the answer, without its sign.
  std::string ask(const std::string& command, bool mayFail = false) {
    send(command);
    const auto deadline = Clock::now() + std::chrono::minutes(1);
    std::string answer;
    while (answer.empty()) answer = nextLine(command, deadline);
    if (!answer.starts_with('=') && !(mayFail && answer.starts_with('?'))) {
      fail(fmt::format("answered {} to '{}'", kit::quote(answer), command));
    }
    while (!nextLine(command, deadline).empty()) {
    }
    return std::string(kit::trim(answer.substr(1)));
  }

  [[noreturn]] void fail(const std::string& what) const {
    throw std::runtime_error(fmt::format("the engine {} {}", name_, what));
  }

 private:
  using Clock = std::chrono::steady_clock;

  void send(const std::string& command) {
    kit::writeAll(kit::Descriptor(dup(process_.input())), command + '\n', name_);
  }

  std::string nextLine(const std::string& command, Clock::time_point deadline) {
    while (Clock::now() < deadline) {
      // Its standard error is thrown away, since a full pipe would stop it.
      std::array<char, 65536> chatter;
      const bool mayChatter = read(process_.errors(), chatter.data(), chatter.size()) != 0;
      if (!output_.wait(mayChatter ? process_.errors() : -1, std::chrono::seconds(1))) continue;
      if (const auto line = output_.next()) return std::string(kit::trim(withoutControls(*line)));
      fail(fmt::format("ended with no answer to '{}'", command));
    }
    fail(fmt::format("gave no answer to '{}' in a minute", command));
  }

  std::string name_;
  kit::ChildProcess process_;
  kit::LineInput output_;
};

class GtpPlayer {
 public:
  explicit GtpPlayer(const std::vector<std::string>& command) : engine_(command) {
    engine_.ask("boardsize 8");
  }

  Move choose(const std::vector<Reversi>& game) {
    const Reversi& position = game.back();
    if (position.placements() == 0) return kPass;
    catchUp(game);
    const std::string answer = engine_.ask(fmt::format("genmove {}", colourOf(position)));
    if (kit::toLower(answer) == "resign") {
      told_.clear();
      return kResign;
    }
    const auto move = reversiMove(answer);
    if (!move || !position.allows(*move)) {
      engine_.fail("played the illegal move " + kit::quote(answer));
    }
    told_.push_back(position.after(*move));
    return *move;
  }

 private:
  static const char* colourOf(const Reversi& position) {
    return position.toMove == 0 ? "black" : "white";
  }

  /// Tells it the moves that it has not seen.
  void catchUp(const std::vector<Reversi>& game) {
    if (told_.empty() || told_.size() > game.size() || told_.back() != game[told_.size() - 1]) {
      engine_.ask("clear_board");
      told_ = {game.front()};
    }
    while (told_.size() < game.size()) {
      const Bitboard placed = told_.back().empties() ^ game[told_.size()].empties();
      const Move move = placed == 0 ? kPass : firstOf(placed);
      // Some engines pass by themselves, and refuse to be told.
      engine_.ask(fmt::format("play {} {}", colourOf(told_.back()), reversiName(move)),
                  move == kPass);
      told_.push_back(game[told_.size()]);
    }
  }

  GtpConnection engine_;
  /// The game as the engine knows it.
  std::vector<Reversi> told_;
};

}  // namespace

Player<Reversi> gtpPlayer(std::string_view commandLine) {
  const auto command = kit::splitCommandLine(commandLine);
  if (command.empty()) throw kit::InputError("gtp= needs a command after it");
  return [player = std::make_shared<GtpPlayer>(command)](const auto& game, kit::Random&) {
    return player->choose(game);
  };
}

}  // namespace parlour
