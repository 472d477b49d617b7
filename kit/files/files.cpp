#include "kit/files/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "kit/data/crypto.h"
#include "kit/environment.h"
#include "kit/errors.h"
#include "kit/text/text.h"

namespace kit {
namespace {

void createFoldersAbove(const std::filesystem::path& path) {
  // If this fails, opening the file fails next, with the better message.
  std::error_code ignored;
  const std::filesystem::path folder = path.parent_path();
  if (folder.empty() || std::filesystem::exists(folder, ignored) || folder == path) return;
  createFoldersAbove(folder);
  // A file that is synced would still be lost with a folder that is not.
  if (std::filesystem::create_directory(folder, ignored)) syncName(folder);
}

}  // namespace

std::string failure(std::string_view action, const std::filesystem::path& path) {
  const int cause = errno;
  const bool isFull = cause == ENOSPC || cause == EDQUOT;
  return fmt::format("cannot {} {}: {}{}", action, escaped(path),
                     isFull ? "the disk is full: " : "", std::strerror(cause));
}

Descriptor::Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  return *this;
}

Descriptor::~Descriptor() {
  if (isOpen()) close(number_);
}

std::string readFile(const std::filesystem::path& path, std::size_t maxBytes) {
  const Descriptor file(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                    : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.isOpen()) throw InputError(failure("read", path));

  std::string bytes;
  std::array<char, 65536> block;
  while (bytes.size() <= maxBytes) {
    const ssize_t got = read(file.get(), block.data(), block.size());
    if (got == 0) return bytes;
    if (got > 0) bytes.append(block.data(), static_cast<std::size_t>(got));
    if (got < 0 && errno != EINTR) throw InputError(failure("read", path));
  }
  throw InputError(fmt::format("{} is too large: the limit is {:g} MB", escaped(path),
                               static_cast<double>(maxBytes) / 1e6));
}

Descriptor createPrivateFile(const std::filesystem::path& path) {
  createFoldersAbove(path);
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0600));
  if (file.isOpen()) return file;
  if (errno == ENOSPC || errno == EDQUOT) throw std::runtime_error(failure("create", path));
  if (errno != EEXIST) throw InputError(failure("create", path));
  throw InputError(escaped(path) + " exists already, and is never overwritten; give another name");
}

void writeAll(const Descriptor& file, std::string_view bytes, const std::filesystem::path& path) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.get(), bytes.data(), bytes.size());
    if (written >= 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    if (written < 0 && errno != EINTR) throw std::runtime_error(failure("write", path));
  }
}

void syncData(const Descriptor& file, const std::filesystem::path& path) {
  if (fdatasync(file.get()) != 0) throw std::runtime_error(failure("write", path));
}

void syncData(const std::filesystem::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.isOpen()) throw std::runtime_error(failure("write", path));
  syncData(file, path);
}

void syncName(const std::filesystem::path& path) {
  const auto above = std::filesystem::absolute(path).parent_path();
  const Descriptor folder(open(above.c_str(), O_RDONLY | O_CLOEXEC));
  // Not every folder can be read or synced, and the file is none the worse for that.
  if (folder.isOpen()) fsync(folder.get());
}

Descriptor lockFolder(const std::filesystem::path& folder, Locking locking) {
  Descriptor opened(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  const int flags = LOCK_EX | (locking == Locking::Wait ? 0 : LOCK_NB);
  return flock(opened.get(), flags) != 0 && errno == EWOULDBLOCK ? Descriptor() : std::move(opened);
}

std::filesystem::path draftBeside(const std::filesystem::path& path) {
  return path.parent_path() / fmt::format("draft-{:.12}.tmp", toHex(randomSecret()));
}

void replaceFile(const std::filesystem::path& path, std::string_view bytes) {
  createFoldersAbove(path);
  // Renaming over a device or a link, such as /dev/stdout, would replace it and not write to it.
  struct stat existing {};
  const bool inPlace = lstat(path.c_str(), &existing) == 0 && !S_ISREG(existing.st_mode);
  const std::filesystem::path draft = inPlace ? path : draftBeside(path);
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file.isOpen()) throw InputError(failure("write", path));
  try {
    writeAll(file, bytes, path);
    if (inPlace) return;
    syncData(file, path);
    if (rename(draft.c_str(), path.c_str()) != 0) throw std::runtime_error(failure("write", path));
    syncName(path);
  } catch (...) {
    if (!inPlace) unlink(draft.c_str());
    throw;
  }
}

std::filesystem::path dataHome() {
  // The XDG specification calls a relative path invalid, and asks that it be ignored.
  std::filesystem::path given = environment("XDG_DATA_HOME");
  if (given.is_absolute()) return given;
  return std::filesystem::path(environment("HOME", ".")) / ".local/share";
}

std::string escaped(const std::filesystem::path& path) {
  return path == "-" ? "standard input" : printable(path.string(), 4096);
}

}  // namespace kit
