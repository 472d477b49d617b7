#include "battleship/tournament/run_seed.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr std::size_t kSeedBytes = 16;
constexpr std::size_t kSeedDigits = 2 * kSeedBytes;

std::uint64_t wordAt(kit::ByteView bytes, std::size_t index) {
  std::uint64_t word = 0;
  for (const std::uint8_t byte : bytes.subspan(8 * index, 8)) word = word << 8 | byte;
  return word;
}

std::string hexDigitsOf(std::string_view text) {
  if (text.size() == kSeedDigits && !text.starts_with("0x")) return std::string(text);
  if (text.size() > 2 && text.starts_with("0x")) return fmt::format("{:0>32}", text.substr(2));
  const auto number = kit::parseUnsigned(text);
  return number ? fmt::format("{:032x}", *number) : "";
}

}  // namespace

RunSeed RunSeed::random() {
  RunSeed seed;
  std::copy_n(kit::randomSecret().begin(), kSeedBytes, seed.key_.begin());
  return seed;
}

RunSeed RunSeed::parse(std::string_view text) {
  RunSeed seed;
  if (kit::fromHex(hexDigitsOf(kit::toLower(kit::trim(text))),
                   std::span(seed.key_).first(kSeedBytes))) {
    return seed;
  }
  throw InputError(
      fmt::format("--seed takes a whole number below 2^64, or 0x and up to 32 hex digits, not {}",
                  kit::quote(text)));
}

bool RunSeed::isShort() const { return wordAt(key_, 0) == 0; }

std::string RunSeed::text() const {
  if (isShort()) return std::to_string(wordAt(key_, 1));
  return "0x" + kit::toHex(std::span(key_).first(kSeedBytes));
}

PerSide<std::uint64_t> RunSeed::seedsOfGame(std::uint64_t number) const {
  const Digest digest = kit::keyedHashOf(key_, std::to_string(number));
  return {wordAt(digest, 0), wordAt(digest, 1)};
}

}  // namespace battleship
