#include "battleship/files/key_file.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr std::string_view kFormat = "battleship-key 1 ";
constexpr std::size_t kMaxBytes = 1000;

std::filesystem::path keyPath(const std::filesystem::path& log) { return log.string() + ".key"; }

}  // namespace

void saveKeyBeside(const std::filesystem::path& log, const kit::SigningKey& key) {
  const auto path = keyPath(log);
  const kit::Descriptor file = kit::createPrivateFile(path);
  kit::writeAll(file, fmt::format("{}{}\n", kFormat, kit::toHex(key.seed())), path);
  kit::syncData(file, path);
  kit::syncName(path);
}

kit::SigningKey loadKeyBeside(const std::filesystem::path& log, const LogHeader& header) {
  const auto path = keyPath(log);
  if (!std::filesystem::exists(path)) {
    throw InputError(kit::escaped(path) +
                     " is missing, and only the key in it can take the seat back");
  }
  const std::string text = kit::readFile(path, kMaxBytes);
  Secret seed{};
  if (text.starts_with(kFormat) &&
      kit::fromHex(kit::trim(std::string_view(text).substr(kFormat.size())), seed)) {
    const kit::SigningKey key(seed);
    if (key.publicKey() == header.players[header.owner.value()].key) return key;
  }
  throw InputError(kit::escaped(path) + " is not the key of this match");
}

void removeKeyBeside(const std::filesystem::path& log) {
  std::error_code ignored;
  std::filesystem::remove(keyPath(log), ignored);
}

}  // namespace battleship
