#pragma once

#include <bit>
#include <memory>
#include <utility>
#include <vector>

#include "battleship/strategies/odds/sweep_graph.h"

namespace battleship::odds {

using Four [[gnu::vector_size(kGroup * sizeof(double))]] = double;

/// The counts of one group, at any address. Clang takes a reference to a bare vector as aligned.
struct [[gnu::packed, gnu::may_alias]] Group {
  Four four;
};

[[nodiscard]] inline Group& groupAt(double* counts) { return *reinterpret_cast<Group*>(counts); }
[[nodiscard]] inline const Group& groupAt(const double* counts) {
  return *reinterpret_cast<const Group*>(counts);
}

/// Some parts of a fleet, in the form that `CountStore` takes them.
struct PartFilter {
  explicit PartFilter(std::size_t parts)
      : groups(parts / kGroup / kWordBits + 1), factors(parts + kGroup) {}

  void add(std::size_t part) {
    groups[part / kGroup / kWordBits] |= Word{1} << part / kGroup % kWordBits;
    factors[part] = 1;
  }

  /// A bit for each group that has one of them.
  std::vector<Word> groups;
  /// For each part, 1 or 0.
  std::vector<double> factors;
};

/// Holds a sweep's counts, a record for each node: a set of groups, and then the counts of each.
/// A sweep's time goes in waiting for memory, so a record keeps no group of zeros, lies in one
/// piece and can be fetched ahead of its use.
class CountStore {
 public:
  using Handle = std::uint32_t;

  CountStore(const PartTable& parts, std::size_t nodes, std::size_t groups)
      : partWords_(parts.words()),
        words_(parts.size() / kGroup / kWordBits + 1),
        // Not zeroed, so that what is not needed is never touched.
        store_(new double[words_ * nodes + kGroup * groups + kFetched]) {}

  [[nodiscard]] Handle end() const { return end_; }
  [[nodiscard]] double* at(std::size_t index) const { return &store_[index]; }

  // GCC drops a call to a function that does nothing but prefetch.
  [[gnu::always_inline]] void prefetch(Handle record) const {
#pragma GCC unroll 10
    for (std::size_t index = 0; index < kFetched; index += 8)
      __builtin_prefetch(at(record + index));
  }

  /// Adds a record with those of `byPart` that are `wanted`, a set of parts.
  void add(const double* byPart, const Word* wanted) {
    double* const record = at(end_);
    double* counts = record + words_;
    Word groups = 0;
    for (std::size_t word = 0; word < partWords_; ++word) {
      for (Word left = groupsIn(wanted[word]); left != 0; left &= left - 1) {
        const auto bit = static_cast<std::size_t>(std::countr_zero(left));
        const std::size_t part = word * kWordBits + bit;
        const Four four =
            groupAt(byPart + part).four * groupAt(kFactors[wanted[word] >> bit & 15].data()).four;
        const auto any = static_cast<Word>((four[0] + four[2]) + (four[1] + four[3]) > 0);
        groupAt(counts).four = four;
        counts += kGroup * any;
        groups |= any << part / kGroup % kWordBits;
      }
      if ((word + 1) % kGroup == 0)
        record[word / kGroup] = __builtin_bit_cast(double, std::exchange(groups, 0));
    }
    if (partWords_ / kGroup < words_)
      record[partWords_ / kGroup] = __builtin_bit_cast(double, groups);
    end_ += static_cast<Handle>(counts - record);
  }

  /// Calls `visit(part, index)` for each group of `record` that `filter` has, with its first part
  /// and that part's index for `at`.
  template <typename Visit>
  void forEachGroup(Handle record, const PartFilter& filter, Visit visit) const {
    std::size_t first = record + words_;
    for (std::size_t word = 0; word < words_; ++word) {
      const auto groups = __builtin_bit_cast(Word, store_[record + word]);
      for (Word left = groups & filter.groups[word]; left != 0; left &= left - 1) {
        const auto bit = static_cast<unsigned>(std::countr_zero(left));
        const auto before = static_cast<unsigned>(std::popcount(groups & ((Word{1} << bit) - 1)));
        visit(kGroup * (word * kWordBits + bit), first + kGroup * before);
      }
      first += kGroup * static_cast<unsigned>(std::popcount(groups));
    }
  }

 private:
  static constexpr std::size_t kFetched = 80;
  /// The four bits of each number.
  static constexpr auto kFactors = [] {
    std::array<std::array<double, kGroup>, 16> factors{};
    for (unsigned bits = 0; bits < 16 * kGroup; ++bits) {
      factors[bits / kGroup][bits % kGroup] = (bits / kGroup >> bits % kGroup & 1) != 0 ? 1 : 0;
    }
    return factors;
  }();

  std::size_t partWords_;
  std::size_t words_;
  std::unique_ptr<double[]> store_;
  Handle end_ = 0;
};

}  // namespace battleship::odds
