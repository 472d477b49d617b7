#include <fmt/format.h>

#include <map>

#include "battleship/core/errors.h"
#include "battleship/store/log_folder.h"
#include "battleship/store/remembered.h"
#include "kit/data/fields.h"
#include "kit/files/journal_file.h"
#include "kit/text/text.h"

namespace battleship::store {
namespace {

constexpr std::string_view kForgottenFile = "forgotten.json";

/// For each name, an object whose `logs` lists the names of files.
kit::Fields readForgottenPeople(const std::filesystem::path& path) {
  const kit::Fields file(kit::readFile(path, kit::kMaxJournalBytes));
  if (file.text("format", "") != "battleship-forgotten" || file.number("version") != 1) {
    throw InputError("it is not a list of forgotten matches that this release knows");
  }
  return file.object("people");
}

void insertForgotten(Database& database, const kit::Fields& people) {
  // The list has each file's name as it is printed, which is not always the name itself.
  std::multimap<std::string, std::string> oddNames;
  LogFolder(database.folder()).list([&](std::string_view file) {
    if (kit::printable(file) != file) oddNames.emplace(kit::printable(file), file);
  });
  const auto connection = database.connect();
  const Transaction transaction(*connection, Transaction::Kind::Durable);
  Statement insert(*connection, "INSERT OR IGNORE INTO forgotten VALUES (?, -1, ?)");
  for (const std::string& name : people.keys()) {
    const std::string folded = comparedName(name);
    for (const std::string& file : people.object(name).texts("logs")) {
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
