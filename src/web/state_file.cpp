#include "battleship/web/state_file.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "kit/errors.h"

namespace battleship::web {
namespace {

/// Version 2 only adds keys and events, so a file of version 1 is read, and added to, as it is.
constexpr int kStateFileVersion = 2;

}  // namespace

void StateFile::create(const kit::Json& header) {
  kit::Json line{{"format", format_}, {"version", kStateFileVersion}};
  line.update(header);
  withOwnFile([&] { writer_.emplace(path_, line).neverSync(); });
  commit_->add(path_, 0, writer_->size());
  fold(kit::compact(line));
}

void StateFile::load() {
  close();
  lines_ = 0;
  const auto written = std::filesystem::last_write_time(path_);
  lastUsed_ = std::chrono::file_clock::to_sys(written);
  const auto failure = [&](std::string_view cause) {
    return fmt::format("cannot load {}: {}", kit::escaped(path_), cause);
  };
  const kit::Journal journal = withOwnFile([&] { return kit::readJournal(path_); });
  if (journal.fault) {
    throw DamagedFile(
        failure(fmt::format("line {}: {}", journal.fault->line, journal.fault->message)));
  }
  if (journal.format != format_) throw DamagedFile(failure("its first line is missing"));
  try {
    if (Fields(journal.lines.front().text).number("version", INT32_MAX) > kStateFileVersion) {
      throw kit::InputError("it is of a version that this release does not know");
    }
    writer_.emplace(path_).neverSync();
    std::filesystem::last_write_time(path_, written);
    for (const kit::JournalLine& line : journal.lines) fold(line.text);
  } catch (const std::exception& error) {
    throw std::runtime_error(failure(error.what()));
  }
  if (commit_ != nullptr) commit_->addFound(path_);
}

void StateFile::append(const kit::Json& line) {
  const std::size_t before = writer_.value().size();
  writer_->append(line);
  commit_->add(path_, before, writer_->size());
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
