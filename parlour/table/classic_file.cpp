#include "parlour/table/classic_file.h"

#include <fmt/format.h>

#include <cstdlib>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace parlour {

ClassicReader::ClassicReader(std::string_view text) {
  for (int number = 1; const std::string_view line : kit::split(text, '\n')) {
    for (const std::string_view word : kit::splitWords(line)) words_.push_back({word, number});
    ++number;
  }
}

bool ClassicReader::accept(std::string_view words) {
  std::size_t count = 0;
  for (const std::string_view word : kit::splitWords(words)) {
    if (peek(count++) != word) return false;
  }
  next_ += count;
  return true;
}

void ClassicReader::expect(std::string_view words) {
  if (!accept(words)) fail(kit::quote(words));
}

void ClassicReader::expectEnd() const {
  if (!peek().empty()) fail("the end");
}

int ClassicReader::number(int least, int most) {
  const auto value = kit::parseUnsigned(peek());
  if (!value || *value < static_cast<unsigned>(least) || *value > static_cast<unsigned>(most)) {
    fail(fmt::format("a number from {} to {}", least, most));
  }
  ++next_;
  return static_cast<int>(*value);
}

std::vector<Bitboard> ClassicReader::squares(int side, std::string_view symbols) {
  std::vector<Bitboard> sets(symbols.size());
  for (int read = 0; read < side * side; ++read) {
    if (accept("E")) continue;
    const std::size_t kind = peek().size() == 1 ? symbols.find(peek()) : std::string_view::npos;
    if (kind == std::string_view::npos) fail(fmt::format("one of the letters E{}", symbols));
    sets[kind] |= bitAt({read % side, side - 1 - read / side});
    ++next_;
  }
  return sets;
}

std::vector<Square> ClassicReader::trace(int side) {
  std::vector<Square> trace;
  for (expect("START TRACE"); !accept("END TRACE");) {
    const Square to{number(0, side - 1), number(0, side - 1)};
    const Square from = trace.empty() ? Square{to.x + 2, to.y} : trace.back();
    if ((std::abs(to.x - from.x) | std::abs(to.y - from.y)) != 2) {
      throw kit::InputError(fmt::format("line {} is not a jump", words_[next_ - 1].line));
    }
    trace.push_back(to);
  }
  if (trace.size() == 1) trace.clear();  // The piece has not jumped yet.
  return trace;
}

int ClassicReader::seat(std::string_view first, std::string_view second) {
  // One name may be the start of the other.
  if (second.size() > first.size() && accept(second)) return 1;
  if (accept(first)) return 0;
  if (accept(second)) return 1;
  fail("a player's name");
}

std::size_t ClassicReader::distanceTo(std::string_view word) const {
  std::size_t distance = 0;
  while (!peek(distance).empty() && peek(distance) != word) ++distance;
  return distance;
}

std::string_view ClassicReader::peek(std::size_t ahead) const {
  return next_ + ahead < words_.size() ? words_[next_ + ahead].text : "";
}

void ClassicReader::fail(const std::string& wanted) const {
  if (peek().empty()) throw kit::InputError(fmt::format("it ends where {} should be", wanted));
  throw kit::InputError(fmt::format("line {} has {} where {} should be", words_[next_].line,
                                    kit::quote(peek()), wanted));
}

std::string writtenTrace(const std::vector<Square>& trace) {
  std::string text = "START TRACE\n";
  for (const Square square : trace) text += fmt::format("{} {}\n", square.x, square.y);
  return text + "END TRACE\n";
}

}  // namespace parlour
