#include "battleship/bots/transcript.h"

#include <algorithm>
#include <utility>

#include "kit/text/text.h"

namespace battleship {

void Transcript::add(char direction, std::string_view line) {
  if (!end_.empty()) recent_.add('>', end_);
  end_.clear();
  if (direction == '<') hasAnsweredSinceEnd_ = true;
  if (direction == '<' || !line.starts_with("end ")) return recent_.add(direction, line);
  end_ = line;
  if (!std::exchange(hasAnsweredSinceEnd_, false)) return;
  toEnd_ = recent_;
  toEnd_.add(direction, line);
}

void Transcript::clear() {
  recent_.count = recent_.gameAt = 0;
  end_.clear();
}

void Transcript::Ring::add(char direction, std::string_view line) {
  std::string& slot = slots[count++ % slots.size()];
  slot.assign({direction, ' '}).append(line);
  if (!slot.starts_with("> game ")) return;
  game = slot;
  gameAt = count;
}

std::vector<std::string> Transcript::Ring::lines() const {
  const std::size_t first = count - std::min(count, slots.size());
  std::vector<std::string> lines;
  if (gameAt > 0 && gameAt <= first) lines.push_back(game);
  if (gameAt > 0 && gameAt < first) lines.emplace_back("> ...");
  for (std::size_t index = first; index < count; ++index) {
    lines.push_back(kit::printable(slots[index % slots.size()], 200));
  }
  return lines;
}

}  // namespace battleship
