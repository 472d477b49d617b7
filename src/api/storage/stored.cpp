#include "battleship/api/storage/stored.h"

#include <fmt/format.h>

namespace battleship::api {

Stored::Stored(const Environment& environment, const std::string& file)
    : subscribers([this](int viewer) { return viewJson(viewer); }),
      lastSeen(environment.scheduler.now()),
      environment_(environment),
      commit_(std::make_shared<GroupCommit>(environment, *this)),
      file_(environment.storage, *commit_, file),
      id_(file.substr(0, file.rfind('.')).substr(file.rfind('/') + 1)) {}

void Stored::load(std::string_view format, const std::function<void(const kit::Journal&)>& fold) {
  const auto failure = [&](std::string_view cause) {
    return fmt::format("cannot load {}: {}", environment_.storage.describe(fileName()), cause);
  };
  const kit::Journal journal = file_.read();
  if (const auto& fault = journal.fault) {
    throw DamagedFile(failure(fmt::format("line {}: {}", fault->line, fault->message)));
  }
  if (journal.format != format) throw DamagedFile(failure("its first line is missing"));
  try {
    fold(journal);
    file_.reopen(journal);
  } catch (const std::exception& error) {
    throw std::runtime_error(failure(error.what()));
  }
}

}  // namespace battleship::api
