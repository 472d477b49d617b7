#include <fmt/format.h>

#include "battleship/bots/bot_server.h"
#include "battleship/core/errors.h"
#include "battleship/core/wording.h"
#include "battleship/strategies/simulation.h"
#include "battleship/training/observation_policy.h"
#include "bindings.h"
#include "long_call.h"

namespace battleship::python {
namespace {

/// The shots that each game of `battleship sim` takes, against the list or else the placer's
/// fleets, and whether those are only near to uniform.
std::tuple<std::vector<int>, bool> simulate(const Rules& rules, const std::string& name,
                                            const std::string& placerName,
                                            const std::vector<std::string>& lines,
                                            std::uint64_t seed, std::int64_t games) {
  const LongCall call;
  const Registry registry = Registry::builtIn();
  const auto strategy = registry.strategy(name).make(rules);
  const std::vector<Fleet> fleets = legalFleets(rules, lines);
  const auto placer = fleets.empty() ? registry.placer(placerName).make(rules) : nullptr;
  std::vector<int> shots;
  for (std::int64_t game = 0; game < games; ++game) {
    InterruptScope::poll();
    const Fleet fleet = placer ? numberedFleet(*placer, seed, game) : fleets.at(shots.size());
    Random random = shootingRandom(seed, game);
    shots.push_back(shotsToSink(rules, fleet, *strategy, random));
  }
  return {std::move(shots), placer && placer->isApproximate()};
}

/// Half the width of the 95% interval of the mean of two or more differences.
double pairedMargin(const std::vector<int>& differences) {
  if (differences.size() < 2) throw InputError("an interval needs two games");
  PairedDifference paired;
  for (const int difference : differences) paired.add(difference);
  return paired.margin();
}

/// A built-in strategy as a policy.
class StrategyPolicy {
 public:
  StrategyPolicy(const Rules& rules, const std::string& name)
      : rules_(rules), strategy_(Registry::builtIn().strategy(name).make(rules)) {}

  std::vector<int> actions(const nb::bytes& boardBytes, const nb::bytes& afloatBytes,
                           std::uint64_t gameSeed, std::uint64_t seed) {
    const auto boards = numbersIn(boardBytes);
    const auto afloat = numbersIn(afloatBytes);
    const LongCall call(isBusy_);
    const auto cells = static_cast<std::size_t>(rules_.cells());
    const auto lengths = static_cast<std::size_t>(rules_.fleet.longest());
    const std::size_t count = std::min(boards.size() / cells, afloat.size() / lengths);
    Random random(seed);
    std::vector<int> chosen;
    for (std::size_t index = 0; index < count; ++index) {
      const training::Observation observation{boards.subspan(index * cells, cells),
                                              afloat.subspan(index * lengths, lengths)};
      chosen.push_back(readAt(fmt::format("observation {}", index), [&] {
        return training::actionOf(*strategy_, rules_, observation, gameSeed, random);
      }));
    }
    return chosen;
  }

 private:
  Rules rules_;
  std::unique_ptr<Strategy> strategy_;
  bool isBusy_ = false;
};

/// The bot's side of the protocol. Its strategy named "policy" is the Python object `player`.
class Bot {
 public:
  Bot(const std::string& spec, nb::object player, std::optional<std::uint64_t> seed,
      std::uint64_t spareSeed)
      : player_(std::move(player)), server_(registry(), spec, {seed, spareSeed}) {}
  // Its registry points back to it.
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;

  std::tuple<std::optional<std::string>, std::string, bool> hear(const std::string& line) {
    const LongCall call(isBusy_);
    const auto [answer, warnings, quits] = server_.hear(line);
    return {answer, warnings, quits};
  }

 private:
  Registry registry() {
    Registry all = Registry::builtIn();
    if (player_.is_none()) return all;
    all.addStrategy({"policy", "", [this](const Rules& rules) {
                       return training::strategyOf(
                           [this, rules](std::uint64_t seed) { return startGame(rules, seed); });
                     }});
    return all;
  }

  training::Policy startGame(const Rules& rules, std::uint64_t seed) {
    const BackInPython inPython;
    player_.attr("start_game")(shortName(rules), seed);
    return [this](const training::Observation& seen) {
      const BackInPython inPythonAgain;
      return nb::cast<int>(player_.attr("action")(bytesOf(seen.board), bytesOf(seen.afloat)));
    };
  }

  nb::object player_;
  BotServer server_;
  bool isBusy_ = false;
};

template <typename Entry>
std::vector<std::string> namesOf(const std::vector<Entry>& entries) {
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const Entry& entry : entries) names.push_back(entry.name);
  return names;
}

}  // namespace

void bindPlayers(nb::module_& module) {
  using namespace nb::literals;
  module.attr("MAX_BOT_LINE_BYTES") = kMaxBotLineBytes;
  module.def("strategies", [] { return namesOf(Registry::builtIn().strategies()); });
  module.def("placers", [] { return namesOf(Registry::builtIn().placers()); });
  module.def("simulate", simulate, "rules"_a, "strategy"_a, "placer"_a, "fleets"_a, "seed"_a,
             "games"_a);
  module.def("paired_margin", pairedMargin, "differences"_a);

  nb::class_<StrategyPolicy>(module, "StrategyPolicy")
      .def(nb::init<const Rules&, const std::string&>(), "rules"_a, "name"_a)
      .def("actions", &StrategyPolicy::actions, "boards"_a, "afloat"_a, "game_seed"_a, "seed"_a);
  nb::class_<Bot>(module, "Bot")
      .def(nb::init<const std::string&, nb::object, std::optional<std::uint64_t>, std::uint64_t>(),
           "spec"_a, "player"_a.none(), "seed"_a.none(), "spare_seed"_a)
      .def("hear", &Bot::hear, "line"_a);
}

}  // namespace battleship::python
