#include "battleship/web/disk.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "battleship/api/storage/stored.h"
#include "battleship/files/data_directory.h"
#include "battleship/web/options.h"
#include "kit/files/journal_file.h"

namespace battleship::web {
namespace {

constexpr api::Pool kSyncPool{48, false};
constexpr api::Pool kMeasuringPool{1};
constexpr std::chrono::seconds kMeasurementLife{60};
/// While the folder is full, it is measured this often.
constexpr std::chrono::seconds kMeasurementPause{5};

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

Disk::Disk(api::Scheduler& scheduler, std::filesystem::path folder, const api::Options& options)
    : scheduler_(scheduler),
      folder_(std::move(folder)),
      options_(options),
      measuredAt_(scheduler.now()) {
  if (options.isHosted) return;
  measured_ = sizeOfFolder(folder_);
  measureNowAndThen();
}

std::optional<Disk::Stamp> Disk::stampOf(const std::string& name) {
  struct stat status {};
  if (stat((folder_ / name).c_str(), &status) != 0) {
    if (errno == ENOENT || errno == ENOTDIR) return std::nullopt;
    throw std::runtime_error(
        fmt::format("cannot read {}: {}", describe(name), std::strerror(errno)));
  }
  return Stamp{static_cast<std::size_t>(status.st_size),
               api::Date(std::chrono::seconds(status.st_mtim.tv_sec) +
                         std::chrono::nanoseconds(status.st_mtim.tv_nsec))};
}

std::vector<std::string> Disk::list(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(folder_ / folder, ignored)) {
    names.push_back(file.path().filename());
  }
  return names;
}

std::string Disk::read(const std::string& name) {
  return api::withOwnFile([&] { return kit::readFile(folder_ / name, kit::kMaxJournalBytes); });
}

Disk::Writer Disk::open(const std::string& name, bool isNew) {
  const std::filesystem::path path = folder_ / name;
  const auto file = std::make_shared<kit::Descriptor>(
      api::withOwnFile([&] { return kit::openLocked(path, isNew); }));
  return [this, file, path](std::string_view bytes) {
    kit::appendWhole(*file, bytes, path);
    written_ += bytes.size();
  };
}

void Disk::cut(const std::string& name, std::size_t size) {
  if (size == 0) {
    std::filesystem::remove(folder_ / name);
  } else if (stampOf(name).value_or(Stamp{}).size > size) {
    std::filesystem::resize_file(folder_ / name, size);
  }
}

void Disk::touch(const std::string& name) {
  std::error_code ignored;
  std::filesystem::last_write_time(folder_ / name, std::chrono::file_clock::now(), ignored);
}

void Disk::sync(std::vector<Change> changes, Done done) {
  scheduler_.run(kSyncPool, [this, changes = std::move(changes), done = std::move(done)] {
    std::string failure;
    try {
      for (const Change& change : changes) {
        if (change.syncsData) kit::syncData(folder_ / change.name);
        if (change.syncsName) kit::syncName(folder_ / change.name);
      }
    } catch (const std::exception& error) {
      failure = error.what();
    }
    return [done, failure] { done(failure); };
  });
}

std::string Disk::newLogName() { return freshLogPath(kLogLabel).filename(); }

bool Disk::isLocked(const std::string& name) { return kit::isBeingWritten(folder_ / name); }

std::string Disk::describe(const std::string& name) const { return kit::escaped(folder_ / name); }

void Disk::measureNowAndThen() {
  const api::Task measureIfDue = [this] {
    if (!isFull() && scheduler_.now() < measuredAt_ + kMeasurementLife) return measureNowAndThen();
    measured_ += std::exchange(written_, 0);
    scheduler_.run(kMeasuringPool, [this] {
      return [this, size = sizeOfFolder(folder_)] {
        measured_ = size;
        measuredAt_ = scheduler_.now();
        measureNowAndThen();
      };
    });
  };
  scheduler_.post(measureIfDue, kMeasurementPause);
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
                    kit::escaped(folder_), limit));
  }
  throw api::Refusal(
      api::Status::TooMany,
      fmt::format("the server has used its {} of disk, and begins nothing new until its "
                  "operator makes room",
                  limit));
}

}  // namespace battleship::web
