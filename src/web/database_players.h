#pragma once

#include <filesystem>

#include "battleship/api/environment.h"

namespace battleship::web {

/// The players in the database of a data folder. Throws if that is damaged or too new, since every
/// player would be turned away. Other faults only go to `warn`: a full disk may pass, and matches
/// must go on meanwhile.
[[nodiscard]] std::shared_ptr<api::Players> openPlayers(
    const std::filesystem::path& folder, const std::function<void(const std::string&)>& warn);

}  // namespace battleship::web
