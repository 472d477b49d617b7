#include "fuzz/fuzzer.h"
#include "parlour/rules/pdn.h"
#include "parlour/rules/reversi_notation.h"

using namespace parlour;

// The first byte chooses Reversi, casual Checkers or English draughts. The rest of its line is a
// position, or empty for the usual start, and the other lines are moves.
void fuzz(std::string_view input) {
  if (input.empty()) return;
  const std::size_t lineEnd = std::min(input.size(), input.find('\n', 1));
  const std::string_view start = input.substr(1, lineEnd - 1);
  const std::string_view moves = input.substr(lineEnd);
  if (input.front() == 'r') {
    const Reversi end = afterTranscript(start.empty() ? Reversi{} : parseReversi(start), moves);
    expect((end.own & end.other) == 0, "no square has two discs");
    expect(parseReversi(textOf(end)) == end, "the position reads back");
  } else {
    Checkers position = start.empty() ? Checkers{} : parseFen(start);
    position.isCasual = input.front() == 'c';
    const Checkers end = afterPdnMoves(position, moves);
    expect(parseFen(fenOf(end)).key() == end.key(), "the position reads back");
  }
}
