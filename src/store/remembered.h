#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "battleship/analysis/memory.h"
#include "battleship/store/database.h"
#include "battleship/store/person.h"

namespace battleship::store {

// Each of these throws `InputError` while a `forgotten.json` is damaged, and `DatabaseError`.
// Forgetting deletes no log, covers unfinished matches too, and is on the disk when it returns.

/// Moves release 1's `forgotten.json` into the database, if the data folder has one. Passing over
/// one that cannot be read would bring back what was forgotten.
void migrateForgottenFile(Database& database);

/// The person's latest finished matches, as far as they are not damaged or forgotten.
[[nodiscard]] Memory memoryOf(const std::shared_ptr<Database>& database, const Person& person);
/// False if they have played nothing.
bool forgetPerson(Database& database, const Person& person);

/// One side of a series of matches, which is all that is known of a guest.
struct SeriesSide {
  /// The oldest first.
  std::vector<std::filesystem::path> logs;
  Side side;
};

[[nodiscard]] Memory memoryOf(const std::shared_ptr<Database>& database, const SeriesSide& series);
void forgetSeries(Database& database, const SeriesSide& series);

}  // namespace battleship::store
