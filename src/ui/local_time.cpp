#include "battleship/ui/local_time.h"

#include <array>
#include <ctime>

namespace battleship::ui {

std::optional<std::string> localTime(const std::string& timestamp) {
  std::tm time{};
  if (strptime(timestamp.c_str(), "%Y-%m-%dT%H:%M:%SZ", &time) == nullptr) return std::nullopt;
  const std::time_t moment = timegm(&time);
  std::array<char, 64> text{};
  return std::string(text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M %Z",
                                                localtime_r(&moment, &time)));
}

}  // namespace battleship::ui
