#include "parlour/table/saves.h"

#include <fmt/format.h>

#include <map>

#include "kit/errors.h"
#include "kit/terminal/line_input.h"
#include "kit/text/text.h"
#include "parlour/rules/dots.h"
#include "parlour/table/start_position.h"

namespace parlour {
namespace {

using SavedOptions = std::map<std::string, std::string, std::less<>>;

SavedOptions optionsOf(const Setup& setup) {
  SavedOptions options;
  for (std::size_t index = 0; const Seat& seat : setup.seats)
    options.emplace(kSeatOptions[index++], seat.name);
  if (setup.game == "checkers") options["rules"] = setup.isCasual ? "casual" : "english";
  if (!setup.position.empty()) options["position"] = setup.position;
  if (setup.game == "magic") options["size"] = std::to_string(setup.rows);
  if (setup.game == "dots") {
    options["rows"] = std::to_string(setup.rows);
    options["columns"] = std::to_string(setup.columns);
  }
  return options;
}

}  // namespace

std::string writeSave(const Board& board) {
  std::string text = fmt::format("parlour {} 1\n", board.setup.game);
  for (const auto& [option, value] : optionsOf(board.setup))
    text += fmt::format("{} {}\n", option, value);
  text += fmt::format("moves {}\n", board.record.size());
  for (const Board::Played& played : board.record) text += played.move + '\n';
  return text;
}

std::unique_ptr<Board> readSave(const std::string& game, std::string_view text) {
  SavedOptions unread = optionsOf({game, std::vector<Seat>(game == "dots"   ? Dots::kMostPlayers
                                                           : isPuzzle(game) ? 1
                                                                            : 2)});
  if (!startOptions(game).empty()) unread["position"];
  SavedOptions options;
  bool hasHeader = false;
  std::optional<std::uint64_t> moves;
  std::unique_ptr<Board> board;
  for (int number = 0; const std::string_view line : kit::split(text, '\n')) {
    ++number;
    const kit::TypedCommand entry(line);
    if (entry.word.empty()) continue;
    try {
      if (board) {
        board->enter(line);
      } else if (!std::exchange(hasHeader, true)) {
        if (kit::splitWords(line) == std::vector<std::string_view>{"parlour", game, "1"}) continue;
        throw kit::InputError(fmt::format("this is not version 1 of a save of {}", game));
      } else if (entry.word == "moves" && (moves = kit::parseUnsigned(entry.rest))) {
        board = newBoard(withOptions({game}, {{options.begin(), options.end()}, {}}));
      } else if (unread.erase(entry.word) == 1) {
        options[entry.word] = entry.rest;
      } else {
        throw kit::InputError(kit::quote(line) + " is out of place");
      }
    } catch (const kit::InputError& error) {
      throw kit::InputError(fmt::format("at line {}, {}", number, error.what()));
    }
  }
  if (!board || board->record.size() != moves)
    throw kit::InputError("it does not have as many moves as it says");
  board->news.clear();
  return board;
}

std::string summaryOf(const Board& board) {
  const Setup& setup = board.setup;
  std::string text;
  for (const Seat& seat : setup.seats) text += (text.empty() ? "" : " v ") + seat.name;
  if (setup.game == "dots" || setup.game == "magic") {
    text += fmt::format(", {}x{}", setup.rows, setup.columns);
  }
  if (setup.isCasual) text += ", casual";
  if (!setup.position.empty()) text += ", from a position";
  return text + ", " + kit::pluralised(std::ssize(board.record), "move");
}

std::string classicNameOf(const std::string& game) {
  if (isPuzzle(game)) return game == "almonds" ? "NineAlmonds" : "MagicSquare";
  return game == "reversi" ? "Reversi" : "Checkers";
}

std::string writeClassic(const Board& board) {
  std::string text = classicNameOf(board.setup.game) + '\n';
  for (const Seat& seat : board.setup.seats)
    text += isPuzzle(board.setup.game) ? "" : seat.name + '\n';
  return text + board.written();
}

std::unique_ptr<Board> readClassic(const Setup& setup, std::string_view text) {
  ClassicReader file(text);
  file.expect(classicNameOf(setup.game));
  for (const Seat& seat : setup.seats) file.expect(isPuzzle(setup.game) ? "" : seat.name);
  auto board = newBoard(setup);
  board->read(file);
  file.expectEnd();
  return board;
}

}  // namespace parlour
