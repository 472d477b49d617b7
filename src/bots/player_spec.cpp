#include "battleship/bots/player_spec.h"

#include <fmt/format.h>

#include <filesystem>
#include <map>

#include "battleship/bots/bot_player.h"
#include "battleship/core/errors.h"
#include "battleship/play/strategy_player.h"
#include "kit/files/files.h"
#include "kit/process/command_line.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship {

PlayerSpec PlayerSpec::parse(std::string_view text) {
  const std::size_t equals = text.find('=');
  PlayerSpec spec{std::string(text), {}, {}};
  spec.name = kit::trim(kit::printable(kit::trim(text.substr(0, equals)), kMaxName));
  if (equals == std::string_view::npos) return spec;

  spec.command = kit::splitCommandLine(text.substr(equals + 1));
  if (spec.name.empty() || spec.command.empty()) {
    throw InputError(fmt::format("{} has no {}; an outside bot is given as NAME=COMMAND",
                                 kit::quote(text), spec.name.empty() ? "name" : "command"));
  }
  return spec;
}

std::string suggestedSpec(std::string_view command) {
  static const std::map<std::filesystem::path, std::string_view> interpreters{
      {".jar", "java -jar "}, {".js", "node "}, {".mjs", "node "}, {".pl", "perl "},
      {".py", "python3 "},    {".rb", "ruby "}, {".sh", "bash "}};
  command = kit::trim(command);
  const std::string program(command.substr(0, command.find(' ')));
  const auto interpreter = interpreters.find(std::filesystem::path(program).extension());
  std::string_view start;
  if (interpreter != interpreters.end()) {
    start = interpreter->second;
  } else if (!kit::programIfAny(program, ".") && kit::programIfAny("./" + program, ".")) {
    start = "./";
  }
  return fmt::format("mine={}{}", start, command);
}

std::vector<PlayerSpec> readPlayers(const Registry& registry, const std::filesystem::path& file) {
  std::vector<PlayerSpec> players;
  const std::string all = kit::Decoder().decode(kit::readFile(file, kit::kMaxTypedFileBytes));
  std::string_view rest = all;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string line = plainPlayerLine(kit::takeLine(rest));
    const std::string_view text = kit::trim(line);
    if (text.empty() || text.starts_with('#')) continue;
    readAt(fmt::format("{}, line {}", kit::escaped(file), number), [&] {
      if (text.find(kit::kUnknownCharacter) != std::string_view::npos) {
        throw InputError("it is not UTF-8 text; save the file as UTF-8");
      }
      PlayerSpec player = PlayerSpec::parse(text);
      if (!player.isOutside()) (void)makePlayer(registry, player);
      for (const PlayerSpec& earlier : players) {
        if (player.isOutside() && earlier.name == player.name) {
          throw InputError("an earlier line has the name " + kit::quote(player.name));
        }
      }
      players.push_back(std::move(player));
    });
  }
  if (players.empty()) throw InputError(kit::escaped(file) + " names no player");
  return players;
}

std::unique_ptr<Player> makePlayer(const Registry& registry, const PlayerSpec& spec,
                                   const BotOptions& options) {
  if (spec.isOutside()) return std::make_unique<BotPlayer>(spec.command, options);
  try {
    return std::make_unique<StrategyPlayer>(registry, kit::trim(spec.text));
  } catch (const InputError& error) {
    const bool looksLikeCommand =
        spec.text.find_first_of(". ") != std::string::npos || spec.text.starts_with('/');
    if (!looksLikeCommand) throw;
    throw InputError(fmt::format("{} is no strategy; an outside bot is given as NAME=COMMAND: {}",
                                 kit::quote(spec.text), kit::quote(suggestedSpec(spec.text))));
  }
}

}  // namespace battleship
