#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battleship/tournament/plan.h"

namespace battleship {

/// All that is kept of a game. The views belong to whoever handed it over.
struct GameEntry {
  GameRow row;
  /// Its record in `moves.bin`; empty if moves are not kept.
  std::string_view moves;
  /// Its lines in `forfeits.log`: `game 7: ...`, and indented ones after that.
  std::string_view forfeit;

  [[nodiscard]] std::string_view forfeitHeadline() const {
    return forfeit.substr(0, forfeit.find('\n'));
  }
};

/// Consecutive games on their way from a worker, packed so that a game allocates nothing.
class PackedGames {
 public:
  void add(const GameEntry& game) {
    items_.push_back({game.row, bytes_.size(), game.moves.size(), game.forfeit.size()});
    bytes_.append(game.moves).append(game.forfeit);
  }

  void clear() {
    items_.clear();
    bytes_.clear();
  }

  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] GameEntry operator[](std::size_t index) const {
    const Item& item = items_[index];
    const std::string_view bytes = std::string_view(bytes_).substr(item.start);
    return {item.row, bytes.substr(0, item.moveBytes),
            bytes.substr(item.moveBytes, item.forfeitBytes)};
  }

 private:
  struct Item {
    GameRow row;
    std::size_t start;
    std::size_t moveBytes;
    std::size_t forfeitBytes;
  };

  std::vector<Item> items_;
  std::string bytes_;
};

}  // namespace battleship
