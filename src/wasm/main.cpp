// What page/site/worker/engine.js and the WebAssembly module call each other by.

#include <array>
#include <string>

#include "battleship/wasm/engine.h"
#include "kit/text/text.h"

/// The browser has the tables of Unicode. It writes at most `room` bytes, and gives their number.
extern "C" std::size_t foldText(const char* text, std::size_t size, char* folded, std::size_t room);

namespace {

std::string foldName(std::string_view name) {
  std::array<char, 1024> folded{};
  const std::size_t size = foldText(name.data(), name.size(), folded.data(), folded.size());
  return kit::printable(kit::joined(kit::splitWords({folded.data(), size}), " "));
}

std::string message;
std::optional<battleship::wasm::Engine> engine;

}  // namespace

/// `seed` is that of the bots.
extern "C" void begin(std::uint64_t seed) { engine.emplace(seed, foldName); }

/// Gives the place to write the next message at.
extern "C" char* input(std::size_t size) {
  message.resize(size);
  return message.data();
}

/// Gives the answer to that message. It ends with a zero byte, which JSON holds nowhere else.
extern "C" const char* step() {
  message = engine.value().step(message);
  return message.c_str();
}
