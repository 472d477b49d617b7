#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "battleship/core/position.h"

namespace battleship {

/// What the symbols of a drawn position stand for.
class Marks {
 public:
  /// `M`, `H` and `S`, in either case.
  Marks();
  /// Reads `miss=O,hit=X,sunk=Z,unshot=.`. A key may be repeated, and one that is left out keeps
  /// its letter. Throws `InputError`.
  [[nodiscard]] static Marks parse(std::string_view text);

  [[nodiscard]] std::optional<Mark> meaningOf(const std::string& symbol) const;
  /// Whether the symbol stands for a miss, a hit or a sunken cell.
  [[nodiscard]] bool isShot(std::string_view symbol) const;
  [[nodiscard]] bool hasSymbolFor(Mark meaning) const;
  /// These marks, where a letter that is not among `drawn` also stands in its other case.
  [[nodiscard]] Marks inCaseOf(const std::set<std::string>& drawn) const;
  /// The marks of shots, as `parse` reads them: "miss=M,hit=H,sunk=S".
  [[nodiscard]] std::string text() const;

 private:
  std::map<std::string, Mark> meanings_;
};

}  // namespace battleship
