#include "battleship/record/key_file.h"

#include <fmt/core.h>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/record/files.h"

namespace battleship {
namespace {

constexpr std::string_view kFormat = "battleship-key 1 ";
constexpr std::size_t kMaxBytes = 1000;

std::filesystem::path keyPath(const std::filesystem::path& log) { return log.string() + ".key"; }

}  // namespace

void saveKeyBeside(const std::filesystem::path& log, const SigningKey& key) {
  const auto path = keyPath(log);
  writeAll(createPrivateFile(path), fmt::format("{}{}\n", kFormat, toHex(key.seed())), path);
}

SigningKey loadKeyBeside(const std::filesystem::path& log, const LogHeader& header) {
  const auto path = keyPath(log);
  if (!std::filesystem::exists(path)) {
    throw InputError(shown(path) + " is missing, and only the key in it can take the seat back");
  }
  const std::string text = readFile(path, kMaxBytes);
  Secret seed{};
  if (text.starts_with(kFormat) &&
      fromHex(trim(std::string_view(text).substr(kFormat.size())), seed)) {
    const SigningKey key(seed);
    if (key.publicKey() == header.players[header.owner.value()].key) return key;
  }
  throw InputError(shown(path) + " is not the key of this match");
}

void removeKeyBeside(const std::filesystem::path& log) {
  std::error_code ignored;
  std::filesystem::remove(keyPath(log), ignored);
}

}  // namespace battleship
