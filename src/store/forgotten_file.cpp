#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/store/log_folder.h"
#include "battleship/store/remembered.h"
#include "kit/files/journal_file.h"
#include "kit/text/text.h"

namespace battleship::store {
namespace {

constexpr std::string_view kForgottenFile = "forgotten.json";

/// For each name, an object whose `logs` lists the names of files.
kit::Json readForgottenPeople(const std::filesystem::path& path) {
  kit::Json file = kit::parseJson(kit::readFile(path, kit::kMaxJournalBytes));
  const auto isPerson = [](const kit::Json& person) {
    const kit::Json logs = person.is_object() ? person.value("logs", kit::Json()) : kit::Json();
    return logs.is_array() &&
           std::all_of(logs.begin(), logs.end(), [](const auto& log) { return log.is_string(); });
  };
  if (file.is_object() && file["format"] == "battleship-forgotten" && file["version"] == 1 &&
      file["people"].is_object() &&
      std::all_of(file["people"].begin(), file["people"].end(), isPerson)) {
    return file["people"];
  }
  throw InputError("it is not a list of forgotten matches that this release knows");
}

void insertForgotten(Database& database, const kit::Json& people) {
  // The list has each file's name as it is printed, which is not always the name itself.
  std::multimap<std::string, std::string> oddNames;
  LogFolder(database.folder()).list([&](std::string_view file) {
    if (kit::printable(file) != file) oddNames.emplace(kit::printable(file), file);
  });
  const auto connection = database.connect();
  const Transaction transaction(*connection, Transaction::Kind::Durable);
  Statement insert(*connection, "INSERT OR IGNORE INTO forgotten VALUES (?, -1, ?)");
  for (const auto& [name, person] : people.items()) {
    const std::string folded = comparedName(name);
    for (const std::string file : person["logs"]) {
      insert.with(file, folded).next();
      for (auto [odd, end] = oddNames.equal_range(file); odd != end; ++odd) {
        insert.with(odd->second, folded).next();
      }
    }
  }
  transaction.commit();
}

}  // namespace

void migrateForgottenFile(Database& database) {
  const std::filesystem::path path = database.folder() / kForgottenFile;
  if (!std::filesystem::exists(path)) return;
  try {
    insertForgotten(database, readForgottenPeople(path));
  } catch (const InputError& error) {
    // Another process may have just moved it.
    if (!std::filesystem::exists(path)) return;
    throw InputError(
        fmt::format("nobody is remembered or forgotten until {} is mended or deleted: {}",
                    kForgottenFile, error.what()));
  }
  // If this fails, or a crash comes first, the same rows are inserted again, which changes nothing.
  std::error_code ignored;
  if (!database.isInMemory()) std::filesystem::rename(path, path.string() + ".migrated", ignored);
}

}  // namespace battleship::store
