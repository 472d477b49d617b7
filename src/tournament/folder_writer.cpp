#include "battleship/tournament/folder_writer.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <cerrno>
#include <system_error>

#include "battleship/core/errors.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/packed_moves.h"
#include "kit/process/paths.h"

namespace battleship {
namespace {

constexpr std::size_t kBufferBytes = 1 << 18;
/// What a power cut may cost.
constexpr std::chrono::seconds kSyncInterval{2};

}  // namespace

GrowingFile::GrowingFile(std::filesystem::path path, std::uint64_t size) : path_(std::move(path)) {
  if (std::filesystem::exists(path_) && std::filesystem::file_size(path_) > size) {
    std::filesystem::resize_file(path_, size);
  }
}

void GrowingFile::flush() {
  if (buffer_.empty()) return;
  if (!file_.isOpen()) {
    file_ = kit::Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!file_.isOpen()) throw std::runtime_error(kit::failure("write", path_));
  }
  kit::writeAll(file_, buffer_, path_);
  buffer_.clear();
}

void GrowingFile::sync() {
  flush();
  if (file_.isOpen()) kit::syncData(file_, path_);
}

kit::Descriptor lockFolder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  // NFS locks only a plain file that is open for writing.
  kit::Descriptor lock(open((folder / kLockFile).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock.isOpen()) {
    if (!error) error.assign(errno, std::generic_category());
    throw InputError(
        fmt::format("cannot use {} as a folder: {}", kit::escaped(folder), error.message()));
  }
  // Some network file systems have no locks, and a run should work there too.
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(fmt::format("another run is writing to {} right now", kit::escaped(folder)));
  }
  return lock;
}

void requireUnused(const std::filesystem::path& folder, std::string_view advice) {
  for (const std::string_view name : kAllFiles) {
    if (!kit::pathExists(folder / name)) continue;
    throw InputError(fmt::format("{} exists already, and results are never overwritten; {}",
                                 kit::escaped(folder / name), advice));
  }
}

std::uint64_t restoreGamesFile(const Plan& plan, std::uint64_t games) {
  const std::filesystem::path& folder = plan.settings().folder;
  const auto path = folder / kGamesFile;
  const std::filesystem::path draftPath = path.string() + ".draft";
  GrowingFile draft(draftPath, 0);
  const GamesCsv csv(plan);
  draft.buffer().append(csv.header()) += '\n';
  FolderReader reader(folder, plan);
  while (games-- > 0) {
    csv.appendRow(draft.buffer(), reader.next().value().row);
    if (draft.buffer().size() > kBufferBytes) draft.flush();
  }
  draft.sync();
  std::filesystem::rename(draftPath, path);
  return std::filesystem::file_size(path);
}

FolderWriter::FolderWriter(const Plan& plan, const FileSizes& kept)
    : csv_(plan),
      games_(plan.settings().folder / kGamesFile, kept.games),
      moves_(plan.settings().folder / kMovesFile, kept.moves),
      forfeits_(plan.settings().folder / kForfeitsFile, kept.forfeits) {
  if (kept.games == 0) games_.buffer().append(csv_.header()) += '\n';
  if (kept.moves == 0 && plan.settings().keepMoves) moves_.buffer() = movesHeader(plan.rules());
  sync();
}

void FolderWriter::add(const GameEntry& game) {
  csv_.appendRow(games_.buffer(), game.row);
  moves_.buffer() += game.moves;
  forfeits_.buffer() += game.forfeit;
  if (games_.buffer().size() > kBufferBytes) flush();
}

void FolderWriter::flush() {
  // The rows go last: once a game has its row, the rest of it is there.
  for (GrowingFile* file : {&forfeits_, &moves_, &games_}) file->flush();
  if (std::chrono::steady_clock::now() >= nextSync_) sync();
}

void FolderWriter::sync() {
  for (GrowingFile* file : {&forfeits_, &moves_, &games_}) file->sync();
  nextSync_ = std::chrono::steady_clock::now() + kSyncInterval;
}

}  // namespace battleship
