#include "battleship/tournament/rerun.h"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "battleship/tournament/manifest.h"
#include "battleship/tournament/worker.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// Of error output, before it is shown although its line has not ended.
constexpr std::size_t kMaxPendingBytes = 4096;

std::string resultText(const Plan& plan, const GameRow& row) {
  return fmt::format("{} wins after {}: {} {}", plan.nameOf(row.winner()),
                     kit::pluralised(row.shots[row.outcome.winner], "shot"),
                     plan.nameOf(row.loser()), describeLoss(row.outcome.reason));
}

/// Turns the bots' traffic into whole lines after their names.
class TrafficPrinter {
 public:
  TrafficPrinter(const Plan& plan, std::function<void(const std::string&)> onLine)
      : plan_(plan), onLine_(std::move(onLine)) {}

  void add(std::size_t player, char direction, std::string_view text) {
    if (direction != '!') return print(player, direction, text);
    std::string& pending = pending_[player];
    for (const char c : text) {
      if (c != '\n') pending += c;
      if (c == '\n' || pending.size() >= kMaxPendingBytes)
        print(player, '!', std::exchange(pending, {}));
    }
  }

  void finish() {
    for (const auto& [player, text] : pending_) {
      if (!text.empty()) print(player, '!', text);
    }
  }

 private:
  void print(std::size_t player, char direction, std::string_view text) const {
    onLine_(fmt::format("{} {} {}", plan_.nameOf(player), direction, kit::plainOutput(text)));
  }

  const Plan& plan_;
  std::function<void(const std::string&)> onLine_;
  std::map<std::size_t, std::string> pending_;
};

}  // namespace

Rerun rerunGame(const Registry& registry, const std::filesystem::path& folder, std::uint64_t number,
                const std::function<void(const std::string&)>& onLine, bool maySandbox) {
  const Manifest manifest = Manifest::read(folder);
  const Plan plan(manifest.settings);
  FolderReader reader(folder, plan);
  const GameEntry stored = reader.find(number);
  const Slot slot = plan.slotOf(number);

  std::map<std::size_t, std::string> inputs;
  TrafficPrinter printer(plan, onLine);
  bool isShown = false;
  std::vector<PlayerSpec> field = plan.currentPlayers();
  for (const Side side : kSides) {
    if (plan.placeOf(slot.players[side])) continue;
    const PlayerSpec& former = plan.players()[slot.players[side]];
    onLine(
        former.name +
        " has been withdrawn or replaced since; its old command runs on the files as they are now");
    std::erase_if(field, [&](const PlayerSpec& player) { return player.name == former.name; });
    field.push_back(former);
  }
  Worker::Shared shared{registry, plan, directoriesOf(field, manifest.directories)};
  if (maySandbox && confines(plan.settings().confinement)) {
    shared.sandboxes = sandboxesOf(field, shared.directories, folder, plan.settings().playersFiles);
  }
  shared.onTraffic = [&](std::size_t player, char direction, std::string_view text) {
    // After a forfeit the bot is a new process, which has seen nothing before.
    if (direction == '>' && text == kBotGreeting) inputs[player].clear();
    if (direction == '>') inputs[player].append(text) += '\n';
    if (isShown) printer.add(player, direction, text);
  };
  PackedGames played;
  {
    Worker worker(shared);
    if (slot.place > 0) {
      onLine(fmt::format("first playing the {} before it in series {}",
                         kit::pluralised(std::int64_t(slot.place), "game"), slot.series));
    }
    for (std::uint64_t game = number - slot.place; game < number; ++game) (void)worker.play(game);
    isShown = true;
    played.add(worker.play(number));
  }
  printer.finish();

  const GameEntry game = played[0];
  const bool isSame = game.moves == stored.moves && game.row.shots == stored.row.shots &&
                      game.row.outcome == stored.row.outcome;
  if (game.row.isForfeit()) onLine(std::string(game.forfeitHeadline()));
  onLine(resultText(plan, game.row) + (isSame ? ", as in the stored game" : ""));
  if (stored.row.outcome.reason == Ending::Retired) {
    onLine(fmt::format("In the run it was not played: {} was retired.",
                       plan.nameOf(stored.row.loser())));
  } else if (!isSame) {
    onLine(
        fmt::format("The stored game went differently ({}). A bot has changed, does not follow its "
                    "seed, or remembered earlier games.",
                    resultText(plan, stored.row)));
  }
  Rerun rerun;
  for (auto& [player, input] : inputs) {
    const std::string& text = plan.players()[player].text;
    rerun.bots.push_back({plan.fileNameOf(player), kit::printable(text.substr(text.find('=') + 1)),
                          std::move(input)});
  }
  return rerun;
}

}  // namespace battleship
