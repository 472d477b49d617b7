#include "battleship/tournament/folder_reader.h"

#include <fmt/format.h>

#include <array>

#include "battleship/core/errors.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/packed_moves.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr std::size_t kMaxLineBytes = 4096;
/// More than any encoding of a header has in a row.
constexpr std::string_view kZeros("\0\0\0\0", 4);

/// Reads a line with its end, if it has one. A longer line than any of ours comes in pieces.
bool readLine(std::istream& file, std::string& line) {
  std::array<char, kMaxLineBytes> buffer;
  file.getline(buffer.data(), buffer.size());
  line.assign(buffer.data(), static_cast<std::size_t>(file.gcount()));
  if (file.good()) line.back() = '\n';
  if (!file.eof() && !line.empty()) file.clear();
  return !line.empty();
}

/// A file that is not there reads as an empty one, since a run can be killed before it makes it.
std::ifstream openIfThere(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file && std::filesystem::exists(path)) throw InputError("cannot read " + kit::escaped(path));
  return file;
}

std::optional<std::uint64_t> gameOfHeadline(std::string_view line) {
  constexpr std::string_view kStart = "game ";
  if (!line.starts_with(kStart)) return std::nullopt;
  return kit::parseUnsigned(line.substr(kStart.size(), line.find(':') - kStart.size()));
}

}  // namespace

FolderReader::FolderReader(std::filesystem::path folder, const Plan& plan)
    : folder_(std::move(folder)),
      plan_(plan),
      csv_(plan),
      games_(openIfThere(folder_ / kGamesFile)),
      moves_(openIfThere(folder_ / kMovesFile)),
      forfeits_(openIfThere(folder_ / kForfeitsFile)),
      nextGame_(plan.firstGame()) {}

std::optional<GameEntry> FolderReader::next() {
  const auto row = nextRow();
  if (!row || (plan_.settings().keepMoves && !readMoves(*row))) return std::nullopt;
  ++nextGame_;
  forfeit_.clear();
  if (row->isForfeit()) readForfeit(row->number);
  return GameEntry{*row, record_, forfeit_};
}

GameEntry FolderReader::find(std::uint64_t number) {
  while (const auto game = next()) {
    if (game->row.number == number) return *game;
  }
  throw InputError(
      fmt::format("{} has no game {}: it has {}", kit::escaped(folder_), number,
                  nextGame_ == plan_.firstGame()
                      ? "none yet"
                      : fmt::format("games {} to {}", plan_.firstGame(), nextGame_ - 1)));
}

std::optional<GameRow> FolderReader::nextRow() {
  while (readLine(games_, line_)) {
    ++lineNumber_;
    try {
      const auto row = parseLine(line_);
      sizes_.games += line_.size();
      wasResaved_ = wasResaved_ || line_ != ownLine_;
      if (row) return row;
    } catch (const InputError& error) {
      const std::string written = line_.substr(0, line_.find(kZeros));
      const bool couldBeTorn = lineNumber_ > 1 || csv_.header().starts_with(written);
      if (couldBeTorn && (games_.eof() || written != line_)) return std::nullopt;
      throw InputError(fmt::format("{}, line {}: {}", kit::escaped(folder_ / kGamesFile),
                                   lineNumber_, error.what()));
    }
  }
  return std::nullopt;
}

/// Also puts in `ownLine_` what we would have written.
std::optional<GameRow> FolderReader::parseLine(std::string_view line) {
  ownLine_.clear();
  if (lineNumber_ == 1) {
    csv_.parseHeader(kit::trim(line));
    ownLine_.append(csv_.header()) += '\n';
    return std::nullopt;
  }
  if (line.find_first_not_of(",;\" \t\r\n") == std::string_view::npos) return std::nullopt;
  if (nextGame_ == plan_.endGame()) throw InputError("the run has no more games");
  const GameRow row = csv_.parseRow(line, nextGame_);
  csv_.appendRow(ownLine_, row);
  return row;
}

bool FolderReader::appendMoveBytes(std::size_t count) {
  const std::size_t start = record_.size();
  record_.resize(start + count);
  sizes_.moves += count;
  return moves_.read(&record_[start], static_cast<std::streamsize>(count)).good();
}

/// False if the record is torn.
bool FolderReader::readMoves(const GameRow& row) {
  const auto refuse = [&](std::string_view why) {
    throw InputError(
        fmt::format("{}, game {}: {}", kit::escaped(folder_ / kMovesFile), row.number, why));
  };
  if (!moves_.is_open()) refuse("the file is missing");
  // The header is on the disk before any row, so no power cut explains its loss.
  if (sizes_.moves == 0 && !appendMoveBytes(movesHeader(plan_.rules()).size())) {
    refuse(
        fmt::format("the file ends early; to start again, remove {} and use --resume", kGamesFile));
  }
  if (nextGame_ == plan_.firstGame() && record_ != movesHeader(plan_.rules())) {
    refuse("the file is not of a format that this release reads");
  }
  record_.clear();
  if (!appendMoveBytes(kRecordPrefixBytes) ||
      !appendMoveBytes(recordSize(record_) - kRecordPrefixBytes)) {
    return false;
  }
  const bool mayBeTorn = record_.back() == '\0' && moves_.peek() <= 0;
  try {
    const GameMoves moves = unpackMoves(record_, plan_.rules());
    for (const Side side : kSides) {
      const auto unanswered = std::ssize(moves.calls[side]) - row.shots[side];
      const bool mayBeCutShort = plan_.rules().turns == Turns::Salvo && side == row.outcome.winner;
      if (unanswered == 0 || (unanswered > 0 && mayBeCutShort)) continue;
      throw InputError(fmt::format("its shots are not as many as {} says", kGamesFile));
    }
    // Zeros read as shots at A1, so only playing them out tells.
    if (mayBeTorn) (void)recordOf(plan_, {row, record_, {}});
  } catch (const std::runtime_error& error) {
    if (mayBeTorn) return false;
    refuse(error.what());
  }
  return true;
}

void FolderReader::readForfeit(std::uint64_t game) {
  // The log only explains, so the games read without it.
  for (std::string line; readLine(forfeits_, line) && line.ends_with('\n');) {
    const auto headline = gameOfHeadline(line);
    if (headline > game || line.find(kZeros) != std::string::npos) break;
    sizes_.forfeits += line.size();
    if (headline == game || (!forfeit_.empty() && forfeit_.size() < 16 * kMaxLineBytes)) {
      forfeit_ += line;
    }
  }
  forfeits_.clear();
  forfeits_.seekg(static_cast<std::streamoff>(sizes_.forfeits));
}

}  // namespace battleship
