#pragma once

#include <filesystem>

#include "battleship/record/log_entry.h"
#include "kit/data/crypto.h"

namespace battleship {

// The private key of an unfinished network match lies beside its log, as `LOG.key`, so that the
// log itself can be shared once it is finished.

void saveKeyBeside(const std::filesystem::path& log, const kit::SigningKey& key);
/// Throws `InputError` unless the file holds the key of the log's owner.
[[nodiscard]] kit::SigningKey loadKeyBeside(const std::filesystem::path& log,
                                            const LogHeader& header);
void removeKeyBeside(const std::filesystem::path& log);

}  // namespace battleship
