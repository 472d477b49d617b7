#include "battleship/web/state_file.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "kit/errors.h"

namespace battleship::web {
namespace {

constexpr int kStateFileVersion = 1;

}  // namespace

void StateFile::create(const kit::Json& header) {
  kit::Json line{{"format", format_}, {"version", kStateFileVersion}};
  line.update(header);
  withOwnFile([&] { writer_.emplace(path_, line).neverSync(); });
  fold(kit::compact(line));
}

void StateFile::load() {
  const auto written = std::filesystem::last_write_time(path_);
  lastUsed_ = std::chrono::file_clock::to_sys(written);
  try {
    const kit::Journal journal = kit::readJournal(path_);
    if (journal.format != format_ ||
        Fields(journal.lines.front().text).number("version", INT32_MAX) != kStateFileVersion) {
      throw kit::InputError("it is of a format or a version that this release does not know");
    }
    writer_.emplace(path_).neverSync();
    std::filesystem::last_write_time(path_, written);
    for (const kit::JournalLine& line : journal.lines) fold(line.text);
  } catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("cannot load {}: {}", kit::escaped(path_), error.what()));
  }
}

void StateFile::append(const kit::Json& line) {
  writer_->append(line);
  fold(kit::compact(line));
}

void StateFile::fold(std::string_view line) {
  fold_(Fields(line));
  ++lines_;
}

void StateFile::touch() const {
  std::error_code ignored;
  std::filesystem::last_write_time(path_, std::chrono::file_clock::now(), ignored);
}

void StateFile::remove() const { std::filesystem::remove(path_); }

bool isBegun(const std::filesystem::path& path) {
  std::error_code missing;
  const auto size = std::filesystem::file_size(path, missing);
  if (size == 0 && !kit::isBeingWritten(path)) return !std::filesystem::remove(path);
  return !missing;
}

}  // namespace battleship::web
