#include "battleship/core/errors.h"
#include "battleship/strategies/registry.h"
#include "battleship/training/game_batch.h"
#include "bindings.h"
#include "long_call.h"
#include "new_array.h"

namespace battleship::python {
namespace {

using training::GameBatch;

/// A `GameBatch` that one call uses at a time.
class Games {
 public:
  /// The seed and the number of its next fleet, its fleet, its shots and its steps.
  using Saved =
      std::tuple<std::uint64_t, std::uint32_t, std::string, std::vector<int>, std::uint32_t>;
  using Actions = nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

  /// The fleets come from the list, or from the placer if that is empty.
  Games(const Rules& rules, std::size_t count, const std::string& placer,
        const std::vector<std::string>& fleets, std::int64_t maxSteps)
      : batch_(inLongCall([&] {
          return GameBatch(rules,
                           fleets.empty() ? Registry::builtIn().placer(placer).make(rules)
                                          : training::placerOf(legalFleets(rules, fleets)),
                           count, maxSteps);
        })) {}

  [[nodiscard]] bool isApproximate() const { return batch_.placer().isApproximate(); }

  void seed(std::size_t game, std::uint64_t seed, std::uint32_t number) {
    requireIdle(isBusy_);
    batch_.seed(game, {seed, number});
  }

  /// Each game gets the fleet at its own place in `fleets`, or its next one if there are none.
  void reset(const std::vector<std::size_t>& games, const std::vector<std::string>& fleets) {
    const LongCall call(isBusy_);
    const std::vector<Fleet> given = legalFleets(batch_.rules(), fleets);
    for (std::size_t index = 0; index < games.size(); ++index) {
      given.empty() ? batch_.reset(games[index]) : batch_.reset(games[index], given.at(index));
    }
  }

  void step(const Actions& actions, bool autoreset) {
    const LongCall call(isBusy_);
    batch_.step({actions.data(), actions.size()}, autoreset);
  }

  /// The boards, the ships afloat and the masks, with a row for each game.
  [[nodiscard]] nb::tuple observe() const {
    const auto [boards, afloat, masks] = observations(static_cast<int>(batch_.size()));
    return nb::make_tuple(boards, afloat, masks);
  }

  /// The last step's rewards, and which games are terminated and truncated.
  [[nodiscard]] nb::tuple outcomes() const {
    requireIdle(isBusy_);
    const auto games = static_cast<int>(batch_.size());
    return nb::make_tuple(NewArray<double>({games}).filled(batch_.rewards()),
                          NewArray<bool>({games}).filled(batch_.terminated()),
                          NewArray<bool>({games}).filled(batch_.truncated()));
  }

  // The next two are for a batch of one, whose arrays have no axis for the games.

  /// The board, the ships afloat, the mask, and whether the game is over.
  [[nodiscard]] nb::tuple observeOne() const {
    if (batch_.size() != 1) throw InputError("this batch has more than one game");
    const auto [board, afloat, mask] = observations();
    return nb::make_tuple(board, afloat, mask, !batch_.isPlaying(0));
  }

  /// `observeOne` after a shot, or None if no game is in play. To give up the GIL would take longer
  /// than the step.
  nb::object stepOne(std::int64_t action) {
    requireIdle(isBusy_);
    if (!batch_.isPlaying(0)) return nb::none();
    batch_.step({&action, 1}, false);
    return observeOne();
  }

  [[nodiscard]] Saved save(std::size_t game) const {
    requireIdle(isBusy_);
    const GameBatch::Saved saved = batch_.save(game);
    return {saved.next.seed, saved.next.number, toString(batch_.rules(), saved.fleet), saved.shots,
            saved.steps};
  }

  void restore(std::size_t game, const Saved& saved) {
    requireIdle(isBusy_);
    const auto& [seed, number, line, shots, steps] = saved;
    const Fleet fleet = line.empty() ? Fleet() : legalFleet(batch_.rules(), line);
    batch_.restore(game, {{seed, number}, fleet, shots, steps});
  }

 private:
  [[nodiscard]] std::array<nb::object, 3> observations(auto... games) const {
    const Rules& rules = batch_.rules();
    const NewArray<std::int8_t> boards({games..., rules.rows, rules.columns});
    const NewArray<std::int8_t> afloat({games..., rules.fleet.longest()});
    const NewArray<bool> masks({games..., rules.cells()});
    requireIdle(isBusy_);
    batch_.writeBoards(boards.values, masks.values);
    return {boards.array, afloat.filled(batch_.afloat()), masks.array};
  }

  GameBatch batch_;
  bool isBusy_ = false;
};

}  // namespace

void bindGames(nb::module_& module) {
  using namespace nb::literals;
  if (_import_array() < 0) throw nb::python_error();
  module.attr("MAX_GAMES") = GameBatch::kMaxGames;
  nb::class_<Games>(module, "Games")
      .def(nb::init<const Rules&, std::size_t, const std::string&, const std::vector<std::string>&,
                    std::int64_t>(),
           "rules"_a, "count"_a, "placer"_a, "fleets"_a, "max_steps"_a)
      .def_prop_ro("is_approximate", &Games::isApproximate)
      .def("seed", &Games::seed, "game"_a, "seed"_a, "number"_a)
      .def("reset", &Games::reset, "games"_a, "fleets"_a)
      .def("step", &Games::step, "actions"_a, "autoreset"_a)
      .def("step_one", &Games::stepOne)
      .def("save", &Games::save, "game"_a)
      .def("restore", &Games::restore, "game"_a, "saved"_a)
      .def("observe", &Games::observe)
      .def("observe_one", &Games::observeOne)
      .def("outcomes", &Games::outcomes);
}

}  // namespace battleship::python
