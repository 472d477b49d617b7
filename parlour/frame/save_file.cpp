#include "parlour/frame/save_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <limits>
#include <system_error>
#include <utility>

#include "kit/errors.h"
#include "kit/files/files.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace parlour {
namespace {

constexpr std::string_view kNoGame = "NO DATA";

/// As in a URL: ASCII other than letters, digits and `-` becomes `%2F` and the like.
std::string percentEncoded(std::string_view name) {
  std::string encoded;
  for (const char byte : name) {
    const bool isPlain = (byte & 0x80) != 0 || byte == '-' || (byte >= '0' && byte <= '9') ||
                         ((byte | ' ') >= 'a' && (byte | ' ') <= 'z');
    encoded += isPlain ? std::string{byte} : fmt::format("%{:02X}", int{byte});
  }
  return encoded;
}

bool isTaken(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

std::filesystem::path savesFolder() { return kit::dataHome() / "parlour"; }

/// While it is held, no other window can take a number that this one has found free.
kit::Descriptor lockSavesFolder() {
  // If the folder cannot be made, the save fails next, with the better message.
  std::error_code ignored;
  if (std::filesystem::create_directories(savesFolder(), ignored)) {
    for (auto made = savesFolder(); made.has_relative_path(); made = made.parent_path()) {
      kit::syncName(made);
    }
  }
  kit::Descriptor folder(open(savesFolder().c_str(), O_RDONLY | O_CLOEXEC));
  flock(folder.get(), LOCK_EX);
  return folder;
}

}  // namespace

SaveFile::SaveFile(std::string_view game, int number)
    : game_(game),
      number_(number),
      path_(savesFolder() /
            (percentEncoded(game) + (number == 1 ? "" : fmt::format("-{}", number)) + ".txt")) {}

std::vector<SaveFile> SaveFile::allOf(std::string_view game) {
  std::vector<std::pair<std::filesystem::file_time_type, int>> played;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(savesFolder(), ignored)) {
    const std::string stem = entry.path().stem().string();
    const std::uint64_t number = kit::parseUnsigned(stem.substr(stem.rfind('-') + 1)).value_or(1);
    if (number == 0 || number > std::numeric_limits<int>::max()) continue;
    const SaveFile file(game, static_cast<int>(number));
    if (file.path() != entry.path() || !file.holdsGame()) continue;
    played.emplace_back(entry.last_write_time(ignored), file.number());
  }
  std::sort(played.rbegin(), played.rend());
  std::vector<SaveFile> files;
  files.reserve(played.size());
  for (const auto& [time, number] : played) files.emplace_back(game, number);
  return files;
}

SaveFile SaveFile::here(std::string_view game, const std::vector<std::string>& players) {
  std::string name = percentEncoded(game);
  for (const std::string& player : players) name += '_' + percentEncoded(player);
  SaveFile file;
  file.path_ = name + ".txt";
  return file;
}

bool SaveFile::holdsGame() const {
  try {
    return !contents().empty();
  } catch (const kit::InputError&) {
    return true;  // `load` will say what is wrong with it.
  }
}

bool SaveFile::holdsAnotherGame() const {
  try {
    const std::string text = contents();
    return !text.empty() && text != known_;
  } catch (const kit::InputError&) {
    return true;
  }
}

std::string SaveFile::load(const std::function<void(std::string_view)>& read) {
  try {
    const std::string text = contents();
    if (!text.empty()) read(text);
    known_ = text;
    return {};
  } catch (const kit::InputError& error) {
    std::filesystem::path kept = path_.string() + ".bad";
    for (int copy = 2; isTaken(kept); ++copy) kept = fmt::format("{}.bad{}", path_.string(), copy);
    std::error_code failure;
    std::filesystem::rename(path_, kept, failure);
    return fmt::format("The saved game cannot be read: {}. It is kept as {}", error.what(),
                       kit::escaped(failure ? path_ : kept));
  }
}

void SaveFile::save(std::string_view text) {
  const kit::Descriptor lock = number_ == 0 ? kit::Descriptor() : lockSavesFolder();
  if (number_ != 0 && holdsAnotherGame()) {
    int free = 1;
    while (SaveFile(game_, free).holdsGame()) ++free;
    *this = SaveFile(game_, free);
  }
  kit::replaceFile(path_, text);
  known_ = text;
}

void SaveFile::discard() {
  if (!holdsGame()) return;
  const kit::Descriptor lock = number_ == 0 ? kit::Descriptor() : lockSavesFolder();
  if (number_ != 0 && holdsAnotherGame()) return;
  kit::replaceFile(path_, std::string(kNoGame) + '\n');
  known_.clear();
}

std::string SaveFile::contents() const {
  if (!isTaken(path_)) return {};
  const std::string text = kit::Decoder().decode(kit::readFile(path_, kit::kMaxTypedFileBytes));
  if (kit::trim(text).empty()) throw kit::InputError("it is empty");
  return kit::trim(text) == kNoGame ? "" : text;
}

}  // namespace parlour
