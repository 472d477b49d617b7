#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "battleship/record/match_record.h"

namespace battleship {

struct RememberedMatch {
  MatchRecord record;
  /// That of the person asked about.
  Side side;
};

/// The latest `most` finished matches in `folder` that a person of that name played under `rules`,
/// whatever their turns, oldest first. Damaged and forgotten ones are left out.
[[nodiscard]] std::vector<RememberedMatch> rememberedMatches(std::string_view name,
                                                             const Rules& rules,
                                                             const std::filesystem::path& folder,
                                                             std::size_t most);

/// Lists that person's logs in the folder's `forgotten.json`, if they have any. These three throw
/// `InputError` if that file cannot be read, since passing it over would bring back what was to be
/// forgotten.
bool forgetMatches(std::string_view name, const std::filesystem::path& folder);
[[nodiscard]] int timesForgotten(std::string_view name, const std::filesystem::path& folder);

}  // namespace battleship
