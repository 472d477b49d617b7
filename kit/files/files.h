#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace kit {

/// The limit on a file that people type.
inline constexpr std::size_t kMaxTypedFileBytes = 1'000'000;

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept;
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }
  [[nodiscard]] bool isOpen() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

/// The message for a system call that has just failed, as in "cannot write PATH: CAUSE".
[[nodiscard]] std::string failure(std::string_view action, const std::filesystem::path& path);

/// The bytes of a file, or of standard input for `-`. Throws `InputError` if it cannot be read or
/// has more than `maxBytes`.
[[nodiscard]] std::string readFile(const std::filesystem::path& path, std::size_t maxBytes);

/// Makes a file that its owner alone can read, and any folders above it. Throws `InputError` if it
/// exists or cannot be made.
[[nodiscard]] Descriptor createPrivateFile(const std::filesystem::path& path);

/// Throws `std::runtime_error`, naming `path` and the cause, unless all of `bytes` are written.
void writeAll(const Descriptor& file, std::string_view bytes, const std::filesystem::path& path);

/// Waits until what was written to `file` would outlive a power cut. Throws `std::runtime_error`,
/// naming `path`, if the disk refuses.
void syncData(const Descriptor& file, const std::filesystem::path& path);
/// The same for a thread that does not hold the file open.
void syncData(const std::filesystem::path& path);
/// The same for the file's name, which a new or renamed file needs too.
void syncName(const std::filesystem::path& path);

enum class Locking : bool { GiveUp, Wait };
/// Locks a folder against other processes for as long as the descriptor is open. It is not open if
/// another process has the lock, or if there is no such folder.
[[nodiscard]] Descriptor lockFolder(const std::filesystem::path& folder, Locking locking);

/// A fresh name in the folder of `path`. It is not made from that name, which may be the longest
/// that the system allows.
[[nodiscard]] std::filesystem::path draftBeside(const std::filesystem::path& path);

/// Replaces a file in one step, so that a power cut or a full disk leaves the old one whole.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

/// `$XDG_DATA_HOME`, or `~/.local/share`. It may not exist yet.
[[nodiscard]] std::filesystem::path dataHome();

/// The path, made safe to print.
[[nodiscard]] std::string escaped(const std::filesystem::path& path);

}  // namespace kit
