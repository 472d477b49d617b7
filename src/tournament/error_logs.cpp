#include "battleship/tournament/error_logs.h"

#include <fmt/format.h>

#include "battleship/tournament/folder_layout.h"
#include "kit/files/files.h"
#include "kit/process/output_tail.h"

namespace battleship {

void ErrorLogs::add(std::size_t player, std::uint64_t game, std::string_view text) {
  if (plan_.settings().folder.empty()) return;
  const std::lock_guard lock(mutex_);
  Log& log = logOf(player);
  if (log.game != game) {
    append(log, fmt::format("{}[game {}]\n", log.isInsideLine ? "\n" : "", game));
  }
  log.game = game;
  append(log, text);
  log.file.flush();
}

void ErrorLogs::addAllOf(const std::filesystem::path& folder) {
  for (std::size_t player = 0; player < plan_.players().size(); ++player) {
    const auto path = pathIn(folder, player);
    if (!std::filesystem::exists(path)) continue;
    Log& log = logOf(player);
    if (log.isInsideLine) append(log, "\n");
    append(log, kit::readFile(path, 2 * kMaxBytes));
    log.file.flush();
  }
}

std::filesystem::path ErrorLogs::pathIn(const std::filesystem::path& folder,
                                        std::size_t player) const {
  const std::size_t version = plan_.versionOf(player);
  return folder / kErrorsFolder /
         (plan_.fileNameOf(player) + (version > 1 ? fmt::format(".{}.log", version) : ".log"));
}

ErrorLogs::Log& ErrorLogs::logOf(std::size_t player) {
  if (!logs_.contains(player)) {
    const auto path = pathIn(plan_.settings().folder, player);
    std::filesystem::create_directory(path.parent_path());
    const std::uint64_t size = std::filesystem::exists(path) ? std::filesystem::file_size(path) : 0;
    logs_.emplace(player, Log{GrowingFile(path, size), size});
  }
  return logs_.at(player);
}

void ErrorLogs::append(Log& log, std::string_view output) {
  if (log.size >= kMaxBytes) return;
  const std::string text = kit::plainOutput(output.substr(0, kMaxBytes - log.size));
  if (text.empty()) return;
  log.file.buffer() += text;
  log.size += text.size();
  log.isInsideLine = !text.ends_with('\n');
  if (log.size >= kMaxBytes) log.file.buffer() += "\n[this log is full; later output is dropped]\n";
}

}  // namespace battleship
