#include "parlour/frame/save_file.h"

#include <fmt/format.h>

#include <system_error>

#include "kit/errors.h"
#include "kit/files/files.h"
#include "kit/text/decoding.h"
#include "kit/text/text.h"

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

}  // namespace

SaveFile::SaveFile(std::string_view game)
    : path_(kit::dataHome() / "parlour" / (percentEncoded(game) + ".txt")) {}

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

std::string SaveFile::load(const std::function<void(std::string_view)>& read) const {
  try {
    if (const std::string text = contents(); !text.empty()) read(text);
    return {};
  } catch (const kit::InputError& error) {
    std::filesystem::path kept = path_.string() + ".bad";
    for (int copy = 2; isTaken(kept); ++copy) kept = fmt::format("{}.bad{}", path_.string(), copy);
    std::error_code failure;
    std::filesystem::rename(path_, kept, failure);
    return fmt::format(
        "The saved game cannot be read: {}. It is kept as {}, and a new game starts.", error.what(),
        kit::escaped(failure ? path_ : kept));
  }
}

void SaveFile::save(std::string_view text) const { kit::replaceFile(path_, text); }

void SaveFile::discard() const {
  if (holdsGame()) save(std::string(kNoGame) + '\n');
}

std::string SaveFile::contents() const {
  if (!isTaken(path_)) return {};
  const std::string text = kit::Decoder().decode(kit::readFile(path_, kit::kMaxTypedFileBytes));
  if (kit::trim(text).empty()) throw kit::InputError("it is empty");
  return kit::trim(text) == kNoGame ? "" : text;
}

}  // namespace parlour
