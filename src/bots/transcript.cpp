#include "battleship/bots/transcript.h"

#include <algorithm>

#include "kit/text/text.h"

namespace battleship {

void Transcript::add(char direction, std::string_view line) {
  std::string& slot = ring_[count_++ % ring_.size()];
  slot.assign({direction, ' '}).append(line);
  if (!slot.starts_with("> game ")) return;
  game_ = slot;
  gameAt_ = count_;
}

std::vector<std::string> Transcript::lines() const {
  const std::size_t first = count_ - std::min(count_, ring_.size());
  std::vector<std::string> lines;
  if (gameAt_ > 0 && gameAt_ <= first) lines.push_back(game_);
  if (gameAt_ > 0 && gameAt_ < first) lines.emplace_back("> ...");
  for (std::size_t index = first; index < count_; ++index) {
    lines.push_back(kit::printable(ring_[index % ring_.size()], 200));
  }
  return lines;
}

}  // namespace battleship
