#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "battleship/cli/match_options.h"
#include "battleship/core/errors.h"

namespace battleship::cli {
namespace {

int playAsOriginal(const Arguments& arguments) {
  const auto type = arguments.choice("type", {"listener", "initiator"});
  if (!type) throw InputError("-t listener or -t initiator is missing");
  const bool isHost = type == 0;
  if (!isHost && !arguments.has("ip")) throw InputError("an initiator needs -a IP");

  app::MatchOptions options = matchOptionsOf(arguments);
  options.display = app::Display::Quiet;
  // An initiator has no --rules, and so refuses none.
  if (isHost) options.rules = Rules::parse("open");
  if (!options.bot) options.bot = "density";
  app::NetworkOptions network = networkOptionsOf(arguments);
  if (const auto ip = arguments.text("ip")) network.address.host = net::parseAddress(*ip).host;
  network.address.port = arguments.integer<std::uint16_t>("port", isHost ? 0 : 1);
  network.findable = false;

  const auto result = (isHost ? app::hostMatch : app::joinMatch)(options, network);
  const int status = report(result, arguments);
  if (result.end && !arguments.has("json")) {
    std::cout << fmt::format("{},{},{},{}\n", network.id.value_or(isHost ? 1 : 2), network.game,
                             result.end->outcome.winner == result.home() ? "win" : "lose",
                             result.match.shotsBy(result.home()));
  }
  return status;
}

}  // namespace

/// For a line with the original client's flags: a bot plays, and that client's result is printed.
std::optional<Command> originalCommand(const std::vector<std::string>& words) {
  const auto isOriginal = [](const std::string& word) {
    const std::string name = word.substr(0, word.find('='));
    return name == "-t" || name == "-a" || name == "-p" || name == "-i" || name == "-g" ||
           name == "--type" || name == "--ip";
  };
  if (std::none_of(words.begin(), words.end(), isOriginal)) return std::nullopt;
  const auto options =
      withMatchOptions({{"type", "listener|initiator", "", "t"},
                        {"ip", "IP", "", "a"},
                        {"port", "PORT", "", "p"},
                        {"id", "ID", "", "i"},
                        {"game", "ID", "", "g"}},
                       {"name", "fleet", "bot", "seed", "delay", "log", "timeout", "wire", "json"});
  return Command{"", "", "", "", options, {}, playAsOriginal};
}

}  // namespace battleship::cli
