#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <optional>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/bots/gtp.h"
#include "parlour/rules/reversi_notation.h"

namespace parlour {
namespace {

/// Each command, with a letter for each argument: a colour, float, int, string or vertex.
const std::map<std::string_view, std::string_view> kGtpCommands{
    {"boardsize", "i"},    {"clear_board", ""},      {"final_score", ""},
    {"genmove", "c"},      {"known_command", "s"},   {"komi", "f"},
    {"list_commands", ""}, {"list_games", ""},       {"name", ""},
    {"play", "cv"},        {"protocol_version", ""}, {"quit", ""},
    {"reg_genmove", "c"},  {"set_game", "s"},        {"showboard", ""},
    {"time_left", "cii"},  {"time_settings", "iii"}, {"undo", ""},
    {"version", ""}};

/// Black is 0.
std::optional<int> playerNamed(std::string_view colour) {
  const std::string word = kit::toLower(colour);
  if (word == "b" || word == "black") return 0;
  return word == "w" || word == "white" ? std::optional(1) : std::nullopt;
}

bool isFloat(const std::string& word) {
  char* end = nullptr;
  const bool isFinite = std::isfinite(std::strtof(word.c_str(), &end));
  return isFinite && *end == '\0' && word.find_first_of("xX") == std::string::npos;
}

bool isOfType(char type, std::string_view word) {
  switch (type) {
    case 'c': return playerNamed(word).has_value();
    case 'f': return isFloat(std::string(word));
    case 'i': return kit::parseUnsigned(word).value_or(UINT64_MAX) <= INT32_MAX;
    case 'v': return reversiMove(word).has_value();
    default: return true;
  }
}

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

std::string withoutControls(std::string_view line) {
  std::string text(line);
  std::replace(text.begin(), text.end(), '\t', ' ');
  std::erase_if(text, [](unsigned char byte) { return byte < ' ' || byte == 127; });
  return text;
}

std::string GtpEngine::answer(std::string_view line) {
  const std::string text = withoutControls(line.substr(0, line.find('#')));
  auto words = kit::splitWords(text);
  if (words.empty()) return {};
  const std::string_view id = kit::parseUnsigned(words.front()) ? words.front() : "";
  if (!id.empty()) words.erase(words.begin());
  try {
    if (words.empty() || !kGtpCommands.contains(words[0])) throw kit::InputError("unknown command");
    const std::string_view types = kGtpCommands.at(words[0]);
    if (!std::equal(types.begin(), types.end(), words.begin() + 1, words.end(), isOfType)) {
      throw kit::InputError("syntax error");
    }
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

  if (command == "boardsize" && kit::parseUnsigned(arguments[0]) != 8U)
    throw kit::InputError("unacceptable size");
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
  const Reversi& position = game_.back();
  if (playerNamed(colour) == position.toMove) return position;
  if (position.placements() != 0) throw kit::InputError("illegal move");
  return position.after(kPass);
}

std::string GtpEngine::generate(std::string_view colour, bool plays) {
  const Reversi position = turnOf(colour);
  // `reg_genmove` changes nothing, so it draws from a copy.
  kit::Random copy = random_;
  const Move move = position.placements() == 0 ? kPass : bot_({position}, plays ? random_ : copy);
  if (plays) game_.push_back(position.after(move));
  return reversiName(move);
}

void GtpEngine::play(std::string_view colour, std::string_view vertex) {
  const Move move = reversiMove(vertex).value();
  const Reversi position = turnOf(colour);
  if (!position.allows(move)) throw kit::InputError("illegal move");
  game_.push_back(position.after(move));
}

}  // namespace parlour
