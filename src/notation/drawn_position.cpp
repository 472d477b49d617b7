#include "battleship/notation/drawn_position.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/notation/board_finder.h"
#include "battleship/notation/lines.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship {
namespace notation {
namespace {

struct DrawnCell {
  GridPosition position;
  std::string symbol;
  int line;
};

/// In the order of the file.
std::vector<DrawnCell> drawnCellsOf(const FoundBoard& board) {
  std::vector<DrawnCell> cells;
  for (int down = 0; const GridRow& row : board.rows) {
    for (int across = 0; const std::string& symbol : row.symbols) {
      cells.push_back(
          {board.hasLettersOnTop ? GridPosition::at(across, down) : GridPosition::at(down, across),
           symbol, row.line});
      ++across;
    }
    ++down;
  }
  return cells;
}

std::string nameOfSymbol(const std::string& symbol) {
  return symbol.empty() ? "a blank" : kit::quote(symbol);
}

/// Throws unless the cells that have no mark all have one symbol, which then means "not shot".
void requireOneOtherSymbol(std::span<const DrawnCell> cells, const Marks& marks) {
  std::map<std::string, int> others;
  for (const DrawnCell& cell : cells) {
    if (cell.symbol.find(kit::kUnknownCharacter) != std::string::npos) {
      throw Fault(fmt::format("the symbol at {} cannot be read: save the file as UTF-8",
                              toString(cell.position)),
                  cell.line);
    }
    if (!marks.meaningOf(cell.symbol)) ++others[cell.symbol];
  }
  // Once a symbol is named for it, only a blank is not shot as well.
  std::string unshot;
  if (!marks.hasSymbolFor(Mark::None) && !others.empty()) {
    unshot = std::max_element(others.begin(), others.end(), [](auto& left, auto& right) {
               return left.second < right.second;
             })->first;
  }
  const auto unknown = std::find_if(cells.begin(), cells.end(), [&](const DrawnCell& cell) {
    return cell.symbol != unshot && others.contains(cell.symbol);
  });
  if (unknown == cells.end()) return;
  std::vector<std::string> names;
  for (const auto& [symbol, count] : others) {
    if (names.size() <= 6) names.push_back(names.size() < 6 ? nameOfSymbol(symbol) : "more");
  }
  const std::string advice =
      unknown->symbol.empty()
          ? fmt::format("fill it in, or say with --marks what {} means: miss, hit, sunk or unshot",
                        kit::quote(unshot))
          : "say what each means, as in --marks miss=O,hit=X,sunk=Z";
  throw Fault(Fault::Kind::Ambiguous,
              fmt::format("{} at {} is no mark ({}), and only one other symbol may stand for 'not "
                          "shot'. The board has {}: {}",
                          nameOfSymbol(unknown->symbol), toString(unknown->position), marks.text(),
                          kit::joined(names, ", "), advice),
              unknown->line);
}

/// A shot that is listed beside the board must be on it.
void requireShown(const Entry& entry, const Position& position) {
  const std::vector<Token> tokens = tokenize(entry.text);
  if (!hasAnswer(tokens) || !has(tokens, Token::Kind::Cell)) return;
  for (const WrittenCell& cell : cellsIn(tokens)) {
    if (!cell.position.isValid() || !position.unshot().contains(cell.position)) continue;
    throw Fault(Fault::Kind::Ambiguous,
                fmt::format("{} is listed beside the board, but is not marked on it",
                            toString(cell.position)),
                entry.line);
  }
}

bool listsShots(std::span<const Entry> entries) {
  return std::any_of(entries.begin(), entries.end(), [](const Entry& entry) {
    const std::vector<Token> tokens = tokenize(entry.text);
    return hasAnswer(tokens) && has(tokens, Token::Kind::Cell);
  });
}

}  // namespace
}  // namespace notation

DrawnPosition parseDrawnPosition(std::string_view bytes, const Rules& rules, const Marks& marks,
                                 bool hasLettersOnTop) {
  using namespace notation;
  const std::vector<Entry> entries = entriesOf(bytes);
  const BoardFinder finder(entries, marks, hasLettersOnTop);
  FoundBoard board;
  try {
    board = finder.find(rules);
  } catch (const Fault& fault) {
    if (fault.kind != Fault::Kind::Empty || !listsShots(entries)) throw;
    throw Fault("this is a list of shots, not a drawn board: read it with --shots");
  }
  const std::vector<DrawnCell> cells = drawnCellsOf(board);
  std::set<std::string> symbols;
  for (const DrawnCell& cell : cells) symbols.insert(cell.symbol);
  // If `o` is all that could mean "not shot", it is not the mark `O`.
  Marks meant = marks.inCaseOf(symbols);
  const auto isMark = [&](const std::string& symbol) {
    return meant.meaningOf(symbol).has_value();
  };
  if (std::all_of(symbols.begin(), symbols.end(), isMark)) meant = marks;
  requireOneOtherSymbol(cells, meant);

  Position position{rules};
  for (const DrawnCell& cell : cells) {
    position.setMark(cell.position, meant.meaningOf(cell.symbol).value_or(Mark::None));
  }
  for (const Entry* entry : board.beside) requireShown(*entry, position);
  return {position, board.hasLettersOnTop};
}

}  // namespace battleship
