#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "battleship/core/own_grid.h"
#include "battleship/strategies/placer.h"
#include "battleship/training/observation.h"

namespace battleship::training {

/// Many games against fleets that never fire back, stepped together. A game is known by its index.
class GameBatch {
 public:
  /// A game takes about 16 kB.
  static constexpr std::size_t kMaxGames = 131'072;

  /// Game `number` from this seed is against `numberedFleet` `number`.
  struct Deal {
    std::uint64_t seed = 0;
    std::int64_t number = 0;
  };

  /// All that a copy of a game needs.
  struct Saved {
    Deal next;
    /// Empty if it has not started.
    Fleet fleet;
    /// Each cell once, in an order that gives the same game.
    std::vector<int> shots;
    std::int64_t steps = 0;
  };

  /// `maxSteps` counts repeated shots too. Throws `InputError` if a turn may have several shots.
  GameBatch(const Rules& rules, std::unique_ptr<Placer> placer, std::size_t games,
            std::int64_t maxSteps);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Placer& placer() const { return *placer_; }
  [[nodiscard]] std::size_t size() const { return progress_.size(); }

  [[nodiscard]] bool isPlaying(std::size_t game) const { return progress_.at(game).isPlaying; }

  /// Chooses where the fleets of its later games come from.
  void seed(std::size_t game, Deal deal) { boards_.at(game).next = deal; }
  /// Starts a game against its next fleet, or against a legal one of the caller's.
  void reset(std::size_t game);
  void reset(std::size_t game, const Fleet& fleet);

  /// Fires in each game that is in play. Each other game ignores its action, and with `autoreset`
  /// starts again instead. An action off the board throws `InputError`, and nothing changes.
  void step(std::span<const std::int64_t> actions, bool autoreset);

  /// Writes each game's `Observation::board`, and for each of its cells whether it is not yet shot.
  void writeBoards(std::span<std::int8_t> boards, std::span<bool> unshot) const;
  /// Each game's `Observation::afloat`.
  [[nodiscard]] std::span<const std::int8_t> afloat() const { return afloat_; }
  /// -1 for each game that fired in the last step, and 0 for the others.
  [[nodiscard]] std::span<const double> rewards() const { return rewards_; }
  /// 1 where every ship is sunk, and 1 where the steps have run out.
  [[nodiscard]] std::span<const std::uint8_t> terminated() const { return terminated_; }
  [[nodiscard]] std::span<const std::uint8_t> truncated() const { return truncated_; }

  [[nodiscard]] Saved save(std::size_t game) const;
  /// The fleet must be legal or empty. Throws `InputError` for a shot off the board.
  void restore(std::size_t game, const Saved& saved);

 private:
  /// What every step of a game reads.
  struct Progress {
    std::int64_t steps = 0;
    std::uint8_t hits = 0;
    /// How many of those the grids have heard of.
    std::uint8_t hitsTold = 0;
    bool isPlaying = false;
    /// For each ship, from 1, its cells that are not yet hit. The water's count means nothing.
    std::array<std::uint8_t, kMaxShips + 1> cellsLeft{};
  };

  struct Boards {
    explicit Boards(const Rules& rules) : target(rules), grid(rules) {}

    Deal next;
    OwnGrid target;
    OpponentGrid grid;
  };

  [[nodiscard]] std::span<const std::uint16_t> hitsOf(std::size_t game) const {
    return {&hits_[game * hitSlots_], progress_[game].hits};
  }
  void requireOnBoard(std::size_t game, std::int64_t action) const;
  [[nodiscard]] std::size_t record(std::size_t first, std::size_t last);
  void infer(std::size_t game);
  void end(std::size_t game, std::vector<std::uint8_t>& cause);

  Rules rules_;
  std::size_t cells_;
  std::size_t lengths_;
  std::int64_t maxSteps_;
  std::unique_ptr<Placer> placer_;
  std::vector<GridPosition> cellOfAction_;

  std::vector<Progress> progress_;
  std::vector<Boards> boards_;
  std::vector<double> rewards_;
  std::vector<std::uint8_t> terminated_;
  std::vector<std::uint8_t> truncated_;
  /// A byte for each cell of each game: its `Mark`, whether it is watched, and the ship on it.
  std::vector<std::uint8_t> states_;
  std::vector<std::int8_t> afloat_;
  /// For each game, the actions that hit, in order. A miss is written too, into a spare slot.
  std::size_t hitSlots_;
  std::vector<std::uint16_t> hits_;

  // The step under way.
  std::vector<std::uint16_t> actions_;
  std::vector<std::uint32_t> toInfer_;
  std::vector<std::uint32_t> toReset_;
};

/// Draws each fleet at random from a list of legal ones, which is not empty.
[[nodiscard]] std::unique_ptr<Placer> placerOf(std::vector<Fleet> fleets);

}  // namespace battleship::training
