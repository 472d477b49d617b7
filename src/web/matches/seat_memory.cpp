#include "battleship/web/matches/seat_memory.h"

namespace battleship::web {

SeatMemory::SeatMemory(const Table& table, Side side)
    : database_(table.options().database),
      player_(database_ ? table.series().player(side).id : ""),
      series_{table.series().logs(), side} {
  for (std::filesystem::path& log : series_.logs) log = table.options().folder / log;
}

Memory SeatMemory::memory() const {
  return player_.empty() ? store::memoryOf(database_, series_)
                         : store::memoryOf(database_, store::Person::player(player_));
}

void SeatMemory::forget() const {
  // A terminal host has no database, and its bot plays one match and keeps nothing of it.
  if (!database_) return;
  if (player_.empty()) return store::forgetSeries(*database_, series_);
  store::forgetPerson(*database_, store::Person::player(player_));
}

}  // namespace battleship::web
