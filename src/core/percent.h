#pragma once

#include <string>

namespace battleship {

/// A chance or a share from 0 to 1, as "43%" or "43.2%". "0%" and "100%" mean certain, so what only
/// rounds to them is "<1%" or ">99%", or with a decimal "<0.1%" or ">99.9%".
[[nodiscard]] std::string percent(double share, int decimals = 0);
/// The same without the sign, for a cell of a map.
[[nodiscard]] std::string percentFigure(double share, int decimals = 0);
/// A gain or a loss to one decimal, as "+1.2" or "-0.3". What rounds to nothing is "0.0".
[[nodiscard]] std::string withSign(double difference);

}  // namespace battleship
