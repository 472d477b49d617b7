#include "parlour/table/table.h"

#include <fmt/format.h>

#include "kit/data/crypto.h"
#include "kit/errors.h"
#include "kit/files/files.h"
#include "kit/text/text.h"
#include "parlour/frame/game_entry.h"
#include "parlour/table/saves.h"

namespace parlour {

Table::Table(const std::string& game, const kit::Arguments& options)
    : file_(game), isClassic_(false), random_(kit::seedOf(options)) {
  const Setup setup = withOptions({game}, options);
  ChosenSave chosen = chooseSave(game, options, [&](std::string_view text) {
    const Setup saved = readSave(game, text)->setup;
    if (saved == setup) return Fit::Exact;
    return withOptions(saved, options) == saved ? Fit::Loose : Fit::None;
  });
  file_ = chosen.file;
  if (!chosen.text.empty()) board_ = readSave(game, chosen.text);
  start_ = newBoard(board_ ? board_->setup : setup);
  begin(chosen.notices);
}

Table::Table(const Setup& setup, const std::vector<std::string>& names)
    : file_(SaveFile::here(classicNameOf(setup.game), names)),
      isClassic_(true),
      random_(kit::randomSeed()) {
  const auto fault = file_.load([&](std::string_view text) { board_ = readClassic(setup, text); });
  start_ = board_ ? board_->clone() : newBoard(setup);
  begin({});
  if (!fault.empty()) news_.insert(news_.begin(), fault + ", and a new game starts.");
}

void Table::begin(const std::vector<std::string>& notices) {
  ownsFile_ = board_ != nullptr;
  if (ownsFile_) news_.emplace_back("The saved game is resumed.");
  news_.insert(news_.end(), notices.begin(), notices.end());
  if (!board_) board_ = start_->clone();
  collectNews();
  if (isOver() && ownsFile_) file_.discard();
}

std::string Table::question() const {
  if (isOver()) return board_->result();
  if (isBotsTurn()) return board_->whoIs(board_->toMove()) + " is thinking.";
  const std::string question = board_->prompt().question;
  if (board_->setup.seats.size() == 1) return kit::sentence(question);
  return fmt::format("{}, {}", board_->whoIs(board_->toMove()), question);
}

void Table::act(const std::function<void(Board&)>& action) {
  auto next = board_->clone();
  action(*next);
  replace(std::move(next));
}

void Table::playBot() {
  const int seat = board_->toMove();
  const std::string move = board_->advice(*seatAt(seat).bot, random_);
  news_.push_back(fmt::format("{} plays {}.", board_->whoIs(seat), board_->told(move)));
  act([&](Board& board) {
    const Square cursor = board.cursor;
    board.enter(move);
    board.cursor = cursor;
  });
}

void Table::undo() {
  auto record = board_->record;
  while (!record.empty() && seatAt(record.back().seat).bot) record.pop_back();
  if (record.empty()) throw kit::InputError("there is no move to undo");
  news_.push_back(fmt::format("Took back {}.", board_->told(record.back().move)));
  record.pop_back();
  auto earlier = start_->clone();
  for (const Board::Played& played : record) earlier->enter(played.move);
  earlier->news.clear();
  earlier->cursor = board_->cursor;
  earlier->usesNotation = board_->usesNotation;
  replace(std::move(earlier));
}

void Table::hint() {
  if (isOver()) throw kit::InputError("the game is over");
  news_.push_back(fmt::format("Hint: {}", board_->told(board_->advice(Level::Expert, random_))));
}

std::string Table::leave(bool saves) {
  if (saves) {
    if (isOver()) throw kit::InputError("the game is over");
    save();
    std::string saved = fmt::format("The game is saved in {}.", kit::escaped(file_.path()));
    if (isClassic_) return saved;
    return fmt::format("{} {} goes on with it.", saved, resumeCommand(board_->setup.game, file_));
  }
  if (ownsFile_ || isClassic_) file_.discard();
  return "The game is not saved.";
}

void Table::collectNews() {
  for (std::string& item : std::exchange(board_->news, {})) news_.push_back(std::move(item));
}

void Table::replace(std::unique_ptr<Board> board) {
  const bool hasMoved = board->record.size() != board_->record.size();
  board_ = std::move(board);
  collectNews();
  // A bot's opening move is no reason to add to the saved games.
  const bool isWanted =
      ownsFile_ || (!board_->record.empty() && !seatAt(board_->record.back().seat).bot);
  try {
    if (hasMoved && isWanted) isOver() ? file_.discard() : save();
  } catch (const std::runtime_error& error) {
    news_.push_back(kit::sentence(error.what()));
  }
}

void Table::save() {
  file_.save(isClassic_ ? writeClassic(*board_) : writeSave(*board_));
  ownsFile_ = true;
}

}  // namespace parlour
