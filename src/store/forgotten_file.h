#pragma once

#include "battleship/store/database.h"

namespace battleship::store {

/// Moves release 1's `forgotten.json` into the database, if the data folder has one. Throws
/// `InputError` if it cannot be read, since passing it over would bring back what was forgotten.
void migrateForgottenFile(Database& database);

}  // namespace battleship::store
