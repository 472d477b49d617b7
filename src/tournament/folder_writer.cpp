#include "battleship/tournament/folder_writer.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <cerrno>
#include <system_error>

#include "battleship/core/errors.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/packed_moves.h"

namespace battleship {
namespace {

constexpr std::size_t kBufferBytes = 1 << 18;

}  // namespace

GrowingFile::GrowingFile(std::filesystem::path path, std::uint64_t size) : path_(std::move(path)) {
  if (std::filesystem::exists(path_) && std::filesystem::file_size(path_) > size) {
    std::filesystem::resize_file(path_, size);
  }
}

void GrowingFile::flush() {
  if (buffer_.empty()) return;
  if (!file_.isOpen()) {
    const int number = open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    const int cause = errno;
    if (number < 0) {
      throw std::system_error(cause, std::generic_category(), "cannot write " + shown(path_));
    }
    file_ = Descriptor(number);
  }
  writeAll(file_, buffer_, path_);
  buffer_.clear();
}

Descriptor lockFolder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock.isOpen()) {
    if (!error) error.assign(errno, std::generic_category());
    throw InputError(fmt::format("cannot use {} as a folder: {}", shown(folder), error.message()));
  }
  // Some network file systems have no locks, and a run should work there too.
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(fmt::format("another run is writing to {} right now", shown(folder)));
  }
  return lock;
}

void requireUnused(const std::filesystem::path& folder, std::string_view advice) {
  for (const std::string_view name : kAllFiles) {
    std::error_code ignored;
    if (!std::filesystem::exists(folder / name, ignored)) continue;
    throw InputError(fmt::format("{} exists already, and results are never overwritten; {}",
                                 shown(folder / name), advice));
  }
}

std::uint64_t restoreGamesFile(const std::filesystem::path& folder, const Plan& plan) {
  const auto path = folder / kGamesFile;
  const std::filesystem::path draftPath = path.string() + ".draft";
  GrowingFile draft(draftPath, 0);
  draft.buffer().append(GamesCsv::kHeader) += '\n';
  const GamesCsv csv(plan);
  FolderReader reader(folder, plan);
  while (const auto game = reader.next()) {
    csv.appendRow(draft.buffer(), game->row);
    if (draft.buffer().size() > kBufferBytes) draft.flush();
  }
  draft.flush();
  std::filesystem::rename(draftPath, path);
  return std::filesystem::file_size(path);
}

FolderWriter::FolderWriter(const Plan& plan, const FileSizes& kept)
    : csv_(plan),
      games_(plan.settings().folder / kGamesFile, kept.games),
      moves_(plan.settings().folder / kMovesFile, kept.moves),
      forfeits_(plan.settings().folder / kForfeitsFile, kept.forfeits) {
  if (kept.games == 0) games_.buffer().append(GamesCsv::kHeader) += '\n';
  if (kept.moves == 0 && plan.settings().keepMoves) moves_.buffer() = kMovesHeader;
  flush();
}

void FolderWriter::add(const GameEntry& game) {
  csv_.appendRow(games_.buffer(), game.row);
  moves_.buffer() += game.moves;
  forfeits_.buffer() += game.forfeit;
  if (games_.buffer().size() > kBufferBytes) flush();
}

void FolderWriter::flush() {
  // The rows go last: once a game has its row, the rest of it is there.
  forfeits_.flush();
  moves_.flush();
  games_.flush();
}

}  // namespace battleship
