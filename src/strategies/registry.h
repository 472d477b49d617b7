#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/core/rules.h"
#include "battleship/strategies/placer.h"
#include "battleship/strategies/strategy.h"

namespace battleship {

inline constexpr std::string_view kDefaultPlacer = "uniform";

/// Strategies and placers by name. It is a value: copy `builtIn()` and add your own.
class Registry {
 public:
  template <typename Product>
  struct Entry {
    std::string name;
    std::string summary;
    /// May be called from several threads at once.
    std::function<std::unique_ptr<Product>(const Rules&)> make;
    /// Whether it overrides `learn`. As a player, a strategy that learns places with the placer of
    /// its own name, if there is one.
    bool learns = false;
    /// Whether every shot takes microseconds under any rules, so that it needs no thread of its
    /// own.
    bool isInstant = false;
  };

  [[nodiscard]] static Registry builtIn();

  /// These two replace an entry of the same name.
  void addStrategy(Entry<Strategy> entry);
  void addPlacer(Entry<Placer> entry);

  /// These two throw `InputError`, listing the names there are, for any other name.
  [[nodiscard]] const Entry<Strategy>& strategy(std::string_view name) const;
  [[nodiscard]] const Entry<Placer>& placer(std::string_view name) const;

  [[nodiscard]] const std::vector<Entry<Strategy>>& strategies() const { return strategies_; }
  [[nodiscard]] const std::vector<Entry<Placer>>& placers() const { return placers_; }

 private:
  std::vector<Entry<Strategy>> strategies_;
  std::vector<Entry<Placer>> placers_;
};

}  // namespace battleship
