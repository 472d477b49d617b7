#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/record/log_entry.h"
#include "kit/data/crypto.h"

namespace battleship::net {

// The cryptography of a connection, as protocol.md defines it under "Encryption".

/// Every record has this size, so that a listener cannot tell one message from another.
inline constexpr std::size_t kRecordBytes = 320;
/// A record's room for frames. It holds any one frame, and all the answers to any salvo.
inline constexpr std::size_t kRecordCapacity = 303;

/// The secret that only the owners of two keys can work out. Throws `Malformed` if `theirs` is no
/// usable key.
[[nodiscard]] Secret sharedSecret(const kit::SigningKey& ours, const PublicKey& theirs);
/// The key that each side encrypts with. `hellos` are the payloads of both GAME_IDs, whose nonces
/// make the keys new for each connection.
[[nodiscard]] PerSide<Secret> connectionKeys(const Secret& shared,
                                             const PerSide<std::string>& hellos);

/// The record for at most `kRecordCapacity` bytes. `number` counts one sender's records from 0.
[[nodiscard]] std::string encryptRecord(const Secret& key, std::uint64_t number,
                                        std::string_view bytes);
/// Nothing unless `record` is the very one that was sent with this key and number.
[[nodiscard]] std::optional<std::string> decryptRecord(const Secret& key, std::uint64_t number,
                                                       std::string_view record);

/// The bytes of a payload as the hashes of the protocol take them.
[[nodiscard]] std::string hexOf(std::string_view bytes);

}  // namespace battleship::net
