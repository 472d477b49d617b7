#include "battleship/tournament/folder_reader.h"

#include <fmt/core.h>

#include <array>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/record/files.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/packed_moves.h"

namespace battleship {
namespace {

constexpr std::size_t kMaxLineBytes = 4096;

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
  if (!file && std::filesystem::exists(path)) throw InputError("cannot read " + shown(path));
  return file;
}

std::optional<std::uint64_t> gameOfHeadline(std::string_view line) {
  constexpr std::string_view kStart = "game ";
  if (!line.starts_with(kStart)) return std::nullopt;
  return parseUnsigned(line.substr(kStart.size(), line.find(':') - kStart.size()));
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
  if (!row) return std::nullopt;
  ++nextGame_;
  if (plan_.settings().keepMoves) readMoves(*row);
  forfeit_.clear();
  if (row->isForfeit()) readForfeit(row->number);
  return GameEntry{*row, record_, forfeit_};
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
      const bool couldBeTorn = lineNumber_ > 1 || GamesCsv::kHeader.starts_with(line_);
      if (games_.eof() && couldBeTorn) return std::nullopt;
      throw InputError(
          fmt::format("{}, line {}: {}", shown(folder_ / kGamesFile), lineNumber_, error.what()));
    }
  }
  return std::nullopt;
}

/// Also puts in `ownLine_` what we would have written.
std::optional<GameRow> FolderReader::parseLine(std::string_view line) {
  ownLine_.clear();
  if (lineNumber_ == 1) {
    csv_.parseHeader(trim(line));
    ownLine_.append(GamesCsv::kHeader) += '\n';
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

void FolderReader::readMoves(const GameRow& row) {
  const auto refuse = [&](std::string_view why) {
    throw InputError(fmt::format("{}, game {}: {}", shown(folder_ / kMovesFile), row.number, why));
  };
  if (!moves_.is_open()) refuse("the file is missing");
  if (sizes_.moves == 0 && appendMoveBytes(kMovesHeader.size()) && record_ != kMovesHeader) {
    refuse("the file is not of a format that this release reads");
  }
  record_.clear();
  if (!appendMoveBytes(kRecordPrefixBytes) ||
      !appendMoveBytes(recordSize(record_) - kRecordPrefixBytes)) {
    refuse(
        fmt::format("the file ends early; to play on from here, remove this game and the later "
                    "ones from {}, and use --resume",
                    kGamesFile));
  }
  try {
    const GameMoves moves = unpackMoves(record_, plan_.rules());
    for (const Side side : kSides) {
      const auto unanswered = std::ssize(moves.calls[side]) - row.shots[side];
      const bool mayBeCutShort = plan_.rules().turns == Turns::Salvo && side == row.outcome.winner;
      if (unanswered == 0 || (unanswered > 0 && mayBeCutShort)) continue;
      throw InputError(fmt::format("its shots are not as many as {} says", kGamesFile));
    }
  } catch (const InputError& error) {
    refuse(error.what());
  }
}

void FolderReader::readForfeit(std::uint64_t game) {
  // The log only explains, so the games read without it.
  for (std::string line; readLine(forfeits_, line) && line.ends_with('\n');) {
    const auto headline = gameOfHeadline(line);
    if (headline > game) break;
    sizes_.forfeits += line.size();
    if (headline == game || (!forfeit_.empty() && forfeit_.size() < 16 * kMaxLineBytes)) {
      forfeit_ += line;
    }
  }
  forfeits_.clear();
  forfeits_.seekg(static_cast<std::streamoff>(sizes_.forfeits));
}

}  // namespace battleship
