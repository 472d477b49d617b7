#include "battleship/cli/original_command.h"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "battleship/cli/match_runner.h"
#include "battleship/cli/network_options.h"
#include "battleship/core/errors.h"
#include "battleship/net/address.h"

namespace battleship::cli {
namespace {

std::string longForm(const std::string& word) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kShortForms{
      {{"-t", "--type"}, {"-a", "--ip"}, {"-p", "--port"}, {"-i", "--id"}, {"-g", "--game"}}};
  for (const auto& [brief, full] : kShortForms) {
    if (word == brief || word.starts_with(std::string(brief) + '=')) {
      return std::string(full) + word.substr(brief.size());
    }
  }
  return word;
}

int playAsOriginal(const Arguments& given) {
  const auto type = given.choice("type", {"listener", "initiator"});
  const Side side = type == 0 ? net::kHost : net::kGuest;
  if (!type) throw InputError("-t listener or -t initiator is missing");
  if (side == net::kGuest && !given.has("ip")) throw InputError("an initiator needs -a IP");

  const Arguments arguments =
      given.withDefault("bot", "density").withDefault("rules", "open").withDefault("delay", "0");
  Seat seat = ownSeat(arguments, askedRules(arguments));
  net::Settings settings = settingsOf(arguments, side, seat);
  if (const auto ip = arguments.text("ip")) settings.address = net::parseAddress(*ip).host;
  settings.port =
      static_cast<std::uint16_t>(arguments.integer("port", side == net::kHost ? 0 : 1, UINT16_MAX)
                                     .value_or(net::kDefaultPort));

  net::NetworkGame game(settings, logPathOf(arguments, side == net::kHost ? "host" : "guest"),
                        false);
  if (side == net::kHost) reportListening(game);
  const auto bot = startBot(game, side, seat, settings.delayMilliseconds);
  const GameState state = watchQuietly(game);
  const int status = reportResult(state, side, arguments);
  if (state.end && !arguments.has("json")) {
    std::cout << fmt::format("{},{},{},{}\n", settings.id, settings.game,
                             state.end->outcome.winner == side ? "win" : "lose",
                             state.match.shotsBy(side));
  }
  return status;
}

}  // namespace

bool usesOriginalFlags(const std::vector<std::string>& words) {
  return !words.empty() && words.front().starts_with('-') &&
         std::any_of(words.begin(), words.end(), [](const std::string& word) {
           return longForm(word) != word || word.starts_with("--type") || word.starts_with("--ip");
         });
}

int runOriginalFlags(std::vector<std::string> words) {
  std::transform(words.begin(), words.end(), words.begin(), longForm);
  const Command command{
      "",
      "",
      "",
      "",
      withMatchOptions({{"type", "listener|initiator", ""}, {"ip", "IP", ""}, {"port", "PORT", ""}},
                       {"name", "fleet", "bot", "seed", "delay", "log", "game", "id", "timeout",
                        "wire", "json"}),
      {},
      playAsOriginal};
  return command.run(parseArguments(command, words));
}

}  // namespace battleship::cli
