#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/bots/gtp.h"

namespace parlour {
namespace {

/// Each command, with the number of its arguments.
const std::map<std::string_view, std::size_t> kGtpCommands{
    {"boardsize", 1},     {"clear_board", 0}, {"final_score", 0},      {"genmove", 1},
    {"known_command", 1}, {"komi", 1},        {"list_commands", 0},    {"list_games", 0},
    {"name", 0},          {"play", 2},        {"protocol_version", 0}, {"quit", 0},
    {"reg_genmove", 1},   {"set_game", 1},    {"showboard", 0},        {"time_left", 3},
    {"time_settings", 3}, {"undo", 0},        {"version", 0}};

std::string commandList() {
  std::string list;
  for (const auto& [name, arguments] : kGtpCommands) list += fmt::format("{}\n", name);
  return std::string(kit::trim(list));
}

std::string diagramOf(const Reversi& position) {
  std::string diagram = "\n  A B C D E F G H";
  for (int y = 7; y >= 0; --y) {
    diagram += fmt::format("\n{}", 8 - y);
    for (int x = 0; x < 8; ++x) {
      const Bitboard bit = bitAt({x, y});
      diagram += (position.discsOf(0) & bit) != 0   ? " X"
                 : (position.discsOf(1) & bit) != 0 ? " O"
                                                    : " .";
    }
  }
  return diagram;
}

std::string resultOf(const Reversi& position) {
  if (!position.moves().empty()) throw kit::InputError("cannot score");
  const int lead = position.toMove == 0 ? position.finalScore() : -position.finalScore();
  return lead == 0 ? "0" : fmt::format("{}+{}", lead > 0 ? 'B' : 'W', std::abs(lead));
}

}  // namespace

std::string GtpEngine::answer(std::string_view line) {
  auto words = kit::splitWords(line.substr(0, line.find('#')));
  if (words.empty()) return {};
  const std::string_view id = kit::parseUnsigned(words.front()) ? words.front() : "";
  if (!id.empty()) words.erase(words.begin());
  try {
    if (words.empty() || !kGtpCommands.contains(words[0])) throw kit::InputError("unknown command");
    if (words.size() != 1 + kGtpCommands.at(words[0])) throw kit::InputError("syntax error");
    return fmt::format("={} {}\n\n", id, run(words[0], {words.begin() + 1, words.end()}));
  } catch (const kit::InputError& error) {
    return fmt::format("?{} {}\n\n", id, error.what());
  }
}

std::string GtpEngine::run(std::string_view command,
                           const std::vector<std::string_view>& arguments) {
  if (command == "protocol_version") return "2";
  if (command == "name") return "parlour";
  if (command == "version") return version_;
  if (command == "list_commands") return commandList();
  if (command == "known_command") return kGtpCommands.contains(arguments[0]) ? "true" : "false";
  if (command == "list_games") return "Othello";
  if (command == "showboard") return diagramOf(game_.back());
  if (command == "final_score") return resultOf(game_.back());
  if (command.ends_with("genmove")) return generate(arguments[0], command == "genmove");

  if (command == "boardsize" && arguments[0] != "8") throw kit::InputError("unacceptable size");
  if (command == "set_game" && arguments[0] != "Othello" && arguments[0] != "Reversi") {
    throw kit::InputError("unsupported game");
  }
  if (command == "undo" && game_.size() == 1) throw kit::InputError("cannot undo");
  if (command == "undo") game_.pop_back();
  if (command == "boardsize" || command == "clear_board") game_.resize(1);
  if (command == "play") play(arguments[0], arguments[1]);
  if (command == "quit") hasQuit_ = true;
  return {};  // Komi and clocks are accepted, and change nothing.
}

/// The position with that colour to move. Some controllers send a pass, and some leave it out.
Reversi GtpEngine::turnOf(std::string_view colour) const {
  const std::string word = kit::toLower(colour);
  const bool isBlack = word == "b" || word == "black";
  if (!isBlack && word != "w" && word != "white") throw kit::InputError("syntax error");
  const Reversi& position = game_.back();
  if (isBlack == (position.toMove == 0)) return position;
  if (position.placements() != 0) throw kit::InputError("illegal move");
  return position.after(kPass);
}

std::string GtpEngine::generate(std::string_view colour, bool plays) {
  const Reversi position = turnOf(colour);
  const Move move = position.placements() == 0 ? kPass : bot_({position}, random_);
  if (plays) game_.push_back(position.after(move));
  return reversiName(move);
}

void GtpEngine::play(std::string_view colour, std::string_view vertex) {
  const auto move = reversiMove(vertex);
  if (!move) throw kit::InputError("syntax error");
  const Reversi position = turnOf(colour);
  if (!position.allows(*move)) throw kit::InputError("illegal move");
  game_.push_back(position.after(*move));
}

}  // namespace parlour
