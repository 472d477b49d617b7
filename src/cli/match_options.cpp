#include "battleship/cli/match_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <nlohmann/json.hpp>

#include "battleship/bots/player_spec.h"
#include "battleship/core/errors.h"
#include "battleship/record/proofs.h"
#include "kit/text/text.h"

namespace battleship::cli {
namespace {

std::vector<Option> everyMatchOption() {
  return {
      rulesOption(),
      {"name", "NAME", fmt::format("your name, of up to {} characters", kMaxNameLength)},
      {"fleet", "FILE", "take your fleet from a file"},
      {"bot", "STRATEGY", "let a bot play your side: a strategy, STRATEGY/PLACER or NAME=COMMAND"},
      seedOption(),
      {"delay", "MS",
       fmt::format("wait before each bot shot (default: {} on a terminal, else 0)",
                   app::kWatchableDelay)},
      {"hints", "", "start with the heat map and hint on; the log and a peer are told"},
      {"rematch", "", "ask about a rematch even with --json, or when input is not a terminal"},
      {"log", "FILE", "where to write the log; an existing file is never overwritten"},
      {"game", "ID", "the game's number, which both sides must share (default: 0)"},
      {"id", "ID", "this client's number on the wire"},
      {"password", "TEXT",
       "the game's password; BATTLESHIP_PASSWORD keeps it off the command line"},
      {"timeout", "SECONDS",
       "how long to wait for a silent or lost peer (default: 60, or 900 for a base peer's move)"},
      {"wire", "auto|documented|original", "fix a dialect of the base protocol, with no extension"},
      plainOption(),
      jsonOption(),
  };
}

kit::Json resultJson(const app::MatchResult& result) {
  const Side side = result.home();
  const auto textOrNull = [](const std::string& text) {
    return text.empty() ? kit::Json() : kit::Json(text);
  };
  const auto& end = result.end;
  const std::string cause = result.failure.empty() ? "left" : result.failure;
  return {{"result", !end                          ? "unfinished"
                     : end->outcome.winner == side ? "win"
                                                   : "loss"},
          {"reason", end ? toString(end->outcome.reason) : cause},
          {"shots", result.match.shotsBy(side)},
          {"opponent_shots", result.match.shotsBy(other(side))},
          {"wire", textOrNull(result.wire)},
          {"fair_play", toString(end ? end->fairPlay : FairPlay::Unchecked)},
          {"log", textOrNull(result.logPath)},
          {"fingerprint", textOrNull(result.fingerprint.substr(0, kShortFingerprintLength))},
          {"long_fingerprint", textOrNull(result.fingerprint)},
          {"opponent", textOrNull(result.names[other(side)])},
          {"rules", toString(result.match.rules())},
          {"error", textOrNull(result.failure)},
          {"score", {result.score[side], result.score[other(side)]}}};
}

}  // namespace

std::vector<Option> withMatchOptions(std::vector<Option> own,
                                     const std::vector<std::string_view>& names) {
  for (Option& option : everyMatchOption()) {
    if (names.empty() || std::find(names.begin(), names.end(), option.name) != names.end()) {
      own.push_back(std::move(option));
    }
  }
  return own;
}

bool looksLikeCommand(std::string_view name) {
  constexpr std::array kScripts{".py", ".js", ".mjs", ".sh", ".rb", ".pl", ".jar", ".exe"};
  const std::size_t equals = name.find('=');
  const bool isNamed = equals != std::string_view::npos && equals > 0;
  const auto words = kit::splitWords(isNamed ? name.substr(equals + 1) : name);
  const auto isProgram = [&](std::string_view word) {
    const bool isPath = word.size() > 2 && (word.starts_with("./") || word.starts_with("../") ||
                                            word.starts_with("~/") || word.starts_with('/'));
    return isPath || std::any_of(kScripts.begin(), kScripts.end(),
                                 [&](const char* suffix) { return word.ends_with(suffix); });
  };
  return (isNamed && words.size() > 1) || std::any_of(words.begin(), words.end(), isProgram);
}

std::string botArgument(const std::string& command) {
  const bool isNamed = command.find('=') != std::string::npos;
  return kit::shellWord(kit::printable(isNamed ? command : suggestedSpec(command)));
}

app::MatchOptions matchOptionsOf(const Arguments& arguments) {
  // Beside --bot, a name such as bot.py is that bot's label.
  const std::string name = arguments.text("name").value_or("");
  if (!arguments.has("bot") && looksLikeCommand(name)) {
    throw InputError(fmt::format(
        "--name takes a name, and does not run a bot such as {}. To have it play your side, use "
        "--bot {}",
        kit::quote(name), botArgument(name)));
  }
  return {.display = displayOf(arguments),
          .rules = arguments.has("rules") ? std::optional(rulesOf(arguments)) : std::nullopt,
          .name = name,
          .bot = arguments.text("bot"),
          .against = arguments.text("against"),
          .fleetFile = arguments.text("fleet"),
          .seed = seedOf(arguments),
          .delay = arguments.integer("delay", 0, 3'600'000),
          .hints = arguments.has("hints"),
          .rematch = arguments.has("rematch"),
          .log = arguments.text("log")};
}

app::NetworkOptions networkOptionsOf(const Arguments& arguments) {
  if (arguments.text("password") == "") throw InputError("--password is empty");
  app::NetworkOptions network{.password = arguments.text("password").value_or("")};
  network.game = arguments.integer<std::uint32_t>("game", 0).value_or(0);
  network.id = arguments.integer<std::uint32_t>("id", 0);
  network.timeout = arguments.integer<std::chrono::seconds>("timeout", 1, 1'000'000);
  const auto wire = arguments.choice("wire", {"auto", "documented", "original"}).value_or(0);
  if (wire != 0) network.dialect = wire == 1 ? net::Wire::Documented : net::Wire::Original;
  return network;
}

net::Address listeningAddressOf(const Arguments& arguments) {
  const auto bind = arguments.text("bind");
  const net::Address address = bind ? net::parseAddress(*bind) : net::Address{};
  if (address.port) throw InputError("--bind takes an address alone; give the port with --port");
  return {address.host, arguments.integer<std::uint16_t>("port", 0)};
}

int report(const app::MatchResult& result, const Arguments& arguments) {
  if (arguments.has("json")) {
    printJson(resultJson(result));
  } else {
    app::printResult(result, displayOf(arguments));
  }
  if (result.failure.empty()) return kExitDone;
  std::cerr << "battleship: " << result.failure << '\n';
  return result.failureKind == FailureKind::Input ? kExitBadInput : kExitFailed;
}

}  // namespace battleship::cli
