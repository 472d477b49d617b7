#include "battleship/core/percent.h"

#include <fmt/format.h>

#include <cmath>

namespace battleship {

std::string percent(double share, int decimals) { return percentFigure(share, decimals) + '%'; }

std::string percentFigure(double share, int decimals) {
  const double scale = std::pow(10, decimals);
  const double whole = 100 * scale;
  const double steps = std::round(whole * share);
  if (steps == 0 && share > 0) return fmt::format("<{:.{}f}", 1 / scale, decimals);
  if (steps == whole && share < 1) return fmt::format(">{:.{}f}", (whole - 1) / scale, decimals);
  return fmt::format("{:.{}f}", steps / scale, decimals);
}

std::string withSign(double difference) {
  return std::abs(difference) < 0.05 ? "0.0" : fmt::format("{:+.1f}", difference);
}

}  // namespace battleship
