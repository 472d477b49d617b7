#include "battleship/web/storage/disk.h"

#include <fmt/format.h>

#include <utility>

#include "battleship/web/http/message.h"
#include "kit/files/files.h"

namespace battleship::web {
namespace {

/// They only wait for the disk, and are started as they are needed.
constexpr std::size_t kSyncThreads = 48;
constexpr std::chrono::seconds kMeasurementLife{60};

std::uintmax_t sizeOfFolder(const std::filesystem::path& folder) {
  using Walk = std::filesystem::recursive_directory_iterator;
  std::uintmax_t total = 0;
  std::error_code error;
  for (Walk entry(folder, std::filesystem::directory_options::skip_permission_denied, error);
       !error && entry != Walk(); entry.increment(error)) {
    std::error_code isNoFile;
    const std::uintmax_t size = entry->file_size(isNoFile);
    if (!isNoFile) total += size;
  }
  return total;
}

}  // namespace

Disk::Disk(Loop& loop, const Options& options)
    : loop_(loop),
      options_(options),
      syncPool_(loop, kSyncThreads, Workers::Priority::Normal),
      measurePool_(loop, 1) {}

void Disk::sync(std::vector<File> files, Done done) {
  syncPool_.run([files = std::move(files), done = std::move(done)]() -> Task {
    std::string failure;
    try {
      for (const File& file : files) {
        if (file.syncsData) kit::syncData(file.path);
        if (file.syncsName) kit::syncName(file.path);
      }
    } catch (const std::exception& error) {
      failure = error.what();
    }
    return [done, failure] { done(failure); };
  });
}

void Disk::measureNow() { measured_ = sizeOfFolder(options_.folder); }

void Disk::measureIfDue() {
  if (isMeasuring_ || (!isFull() && Clock::now() < measuredAt_ + kMeasurementLife)) return;
  isMeasuring_ = true;
  measured_ += std::exchange(written_, 0);
  measurePool_.run([this]() -> Task {
    return [this, size = sizeOfFolder(options_.folder)] {
      measured_ = size;
      measuredAt_ = Clock::now();
      isMeasuring_ = false;
    };
  });
}

void Disk::requireRoom() {
  const bool hasWarned = std::exchange(hasWarned_, isFull());
  if (!isFull()) return;
  const std::string limit =
      fmt::format("{:g} MB", static_cast<double>(options_.limits.diskBytes) / 1e6);
  if (!hasWarned) {
    options_.warn(
        fmt::format("{} has reached {}, so new matches are refused: move old logs "
                    "elsewhere, or raise --disk-limit",
                    kit::escaped(options_.folder), limit));
  }
  throw Refusal(Status::TooMany,
                fmt::format("the server has used its {} of disk, and begins nothing new until its "
                            "operator makes room",
                            limit));
}

}  // namespace battleship::web
