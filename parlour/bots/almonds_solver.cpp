#include <unordered_map>

#include "parlour/bots/puzzles.h"

namespace parlour {
namespace {

class AlmondSolver {
 public:
  static constexpr int kNever = 100;
  static constexpr int kNoSquare = 63;

  struct Best {
    int turns = kNever;
    Move jump = kPass;
  };

  /// A jump starts a new turn unless it is made by the almond on `held`.
  Best best(Almonds position, int held) {
    if (position.isSolved()) return {0};
    const std::uint64_t key = position.almonds << 6 | static_cast<std::uint64_t>(held);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    Best found;
    for (const Move jump : position.moves()) {
      const int later = best(position.after(jump), targetOf(jump)).turns;
      const int turns = later + (originOf(jump) == held ? 0 : 1);
      if (turns < found.turns) found = {turns, jump};
    }
    return known_[key] = found;
  }

 private:
  std::unordered_map<std::uint64_t, Best> known_;
};

}  // namespace

std::optional<std::vector<AlmondTurn>> solveAlmonds(Almonds position, std::optional<Square> held) {
  AlmondSolver solver;
  std::vector<AlmondTurn> turns;
  for (int last = held ? indexOf(*held) : AlmondSolver::kNoSquare; !position.isSolved();) {
    const Move jump = solver.best(position, last).jump;
    if (jump == kPass) return std::nullopt;
    if (turns.empty() || originOf(jump) != last) turns.push_back({squareAt(originOf(jump))});
    last = targetOf(jump);
    turns.back().push_back(squareAt(last));
    position = position.after(jump);
  }
  return turns;
}

}  // namespace parlour
