#include "battleship/store/folder_watch.h"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <utility>

namespace battleship::store {
namespace {

// Without IN_MODIFY, since an event for every move would overflow the system's queue.
constexpr std::uint32_t kWatchedEvents =
    IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_CLOSE_WRITE | IN_ATTRIB;

}  // namespace

std::unique_ptr<FolderWatch> FolderWatch::start(const std::filesystem::path& folder) {
  kit::Descriptor events(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
  if (inotify_add_watch(events.get(), folder.c_str(), kWatchedEvents) < 0) return nullptr;
  return std::make_unique<FolderWatch>(folder, std::move(events));
}

void FolderWatch::drain(const std::function<void(const Changes&)>& apply) {
  const std::lock_guard lock(mutex_);
  // The number stays the same for as long as the path leads to the same folder.
  const int watch = inotify_add_watch(events_.get(), folder_.c_str(), kWatchedEvents);
  const bool isUnbroken = std::exchange(watch_, -1) == watch && watch >= 0;
  Changes changes = readEvents();
  if (!isUnbroken) changes.reset();
  apply(changes);
  watch_ = watch;
}

FolderWatch::Changes FolderWatch::readEvents() {
  std::set<std::string> names;
  bool hasOverflowed = false;
  std::array<char, 16'384> buffer;
  for (ssize_t size = 0; (size = read(events_.get(), buffer.data(), buffer.size())) > 0;) {
    inotify_event event{};
    for (const char* next = buffer.data(); next < buffer.data() + size;
         next += sizeof event + event.len) {
      std::memcpy(&event, next, sizeof event);
      if ((event.mask & IN_Q_OVERFLOW) != 0) hasOverflowed = true;
      if (event.len > 0) names.emplace(next + sizeof event);
    }
  }
  return hasOverflowed ? Changes() : Changes(std::move(names));
}

}  // namespace battleship::store
