#include "web/lossy_disk.h"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <fstream>

#include "kit/files/journal_file.h"

namespace battleship::test {
namespace {

std::atomic<LossyDisk*> currentDisk = nullptr;

}  // namespace

LossyDisk::LossyDisk() { currentDisk = this; }

LossyDisk::~LossyDisk() { currentDisk = nullptr; }

void LossyDisk::cutPower(const std::filesystem::path& folder, const std::filesystem::path& copy) {
  std::unique_lock lock(mutex_);
  const auto names = names_[std::filesystem::canonical(folder)];
  const auto bytes = bytes_;
  lock.unlock();
  std::filesystem::create_directories(copy);
  for (const auto& path : names) {
    if (std::filesystem::is_directory(path)) {
      cutPower(path, copy / path.filename());
    } else if (path.extension() == ".jsonl") {
      std::ofstream(copy / path.filename()) << (bytes.contains(path) ? bytes.at(path) : "");
    }
  }
}

void LossyDisk::failAt(const std::string& part) {
  const std::lock_guard lock(mutex_);
  failing_ = part;
}

void LossyDisk::stallAt(const std::string& part) {
  const std::lock_guard lock(mutex_);
  stalling_ = part;
  changed_.notify_all();
}

bool LossyDisk::hasBlockedItsThread() {
  const std::lock_guard lock(mutex_);
  return hasBlocked_;
}

int LossyDisk::sync(int descriptor) {
  const auto path = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor));
  const auto holds = [&](const std::string& part) {
    return !part.empty() && path.string().find(part) != std::string::npos;
  };
  std::unique_lock lock(mutex_);
  if (std::filesystem::is_directory(path)) {
    names_[path] = {std::filesystem::directory_iterator(path), {}};
    return 0;
  }
  if (path.extension() != ".jsonl") return 0;
  hasBlocked_ |= std::this_thread::get_id() == thread_;
  // What is written after a sync has begun is not covered by it.
  const std::string bytes = kit::readFile(path, kit::kMaxJournalBytes);
  changed_.wait(lock, [&] { return !holds(stalling_); });
  if (holds(failing_)) {
    errno = EIO;
    return -1;
  }
  bytes_[path] = bytes;
  return 0;
}

}  // namespace battleship::test

// These take the place of the C library's in this test program. Without a `LossyDisk` they do
// nothing, since no test's files need to outlive a real power cut.
extern "C" int fsync(int descriptor) {
  auto* disk = battleship::test::currentDisk.load();
  return disk == nullptr ? 0 : disk->sync(descriptor);
}

extern "C" int fdatasync(int descriptor) { return fsync(descriptor); }
