#include "battleship/strategies/odds/cover_search.h"

#include "battleship/core/interrupt.h"

namespace battleship::odds {
namespace {

class CoverSearch {
 public:
  CoverSearch(const SpotTable& table, std::int64_t& work,
              const std::function<void(const Cover&)>& visit)
      : table_(table),
        work_(work),
        visit_(visit),
        rest_(table.puzzle().ships),
        toSink_(table.puzzle().sunkCount.value_or(0)),
        free_(kMaxShips + 1, table.words()) {
    free_.include(0, table.all());
  }

  void extend(const HitSet& covered) {
    InterruptScope::poll();
    const std::size_t depth = slots_.size();
    const std::optional<Options> options = fewestOptions(covered);
    if (!options && toSink_ == 0) visit_({slots_, rest_, free_[depth]});
    if (!options || toSink_ > rest_.ships()) return;
    for (const std::size_t slot : *options) {
      if (work_ < 0) return;
      work_ -= kStepCost + static_cast<std::int64_t>(table_.words());
      const int length = table_.ship(slot).length();
      free_.assignWithout(depth + 1, free_[depth], table_.clashes(slot));
      slots_.add(slot);
      rest_.remove(length);
      toSink_ -= table_.sinkings(slot);
      extend(covered | table_.hitsUnder(slot));
      toSink_ += table_.sinkings(slot);
      rest_.add(length);
      slots_.removeLast();
    }
  }

 private:
  using Options = InlineList<std::size_t, kMaxShipsOverCell>;
  static constexpr std::int64_t kStepCost = 50;

  /// The ways to cover the hit that has the fewest. Nothing if every hit is covered.
  std::optional<Options> fewestOptions(const HitSet& covered) {
    std::optional<Options> fewest;
    for (std::size_t hit = 0; hit < table_.hitCount(); ++hit) {
      if (covered[hit]) continue;
      Options options;
      for (const std::size_t slot : table_.slotsOver(hit)) {
        if (hasBit(free_[slots_.size()], slot) && rest_[table_.ship(slot).length()] > 0 &&
            table_.sinkings(slot) <= toSink_) {
          options.add(slot);
        }
      }
      work_ -= 2 * kStepCost;
      if (!fewest || options.size() < fewest->size()) fewest = options;
      if (options.size() <= 1) break;
    }
    return fewest;
  }

  const SpotTable& table_;
  std::int64_t& work_;
  const std::function<void(const Cover&)>& visit_;
  SlotList slots_;
  ShipCounts rest_;
  int toSink_;
  BitRows free_;
};

}  // namespace

bool forEachCover(const SpotTable& table, std::int64_t& work,
                  const std::function<void(const Cover&)>& visit) {
  CoverSearch(table, work, visit).extend({});
  return work >= 0;
}

}  // namespace battleship::odds
