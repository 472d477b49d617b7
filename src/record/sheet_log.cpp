#include "battleship/record/sheet_log.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/overloaded.h"
#include "battleship/core/shot_list.h"
#include "battleship/core/text.h"

namespace battleship {
namespace {

Json toJson(const SheetEntry& entry) {
  const auto line = [](const char* event, const char* key, const std::string& value) {
    return Json{{"event", event}, {key, value}};
  };
  return std::visit(
      Overloaded{
          [&](const ShipsArranged& step) { return line("place", "fleet", toString(step.ships)); },
          [&](const TheirShot& step) { return line("they", "cell", toString(step.cell)); },
          [&](const MyShot& step) { return line("me", "shot", toString(step.shot)); },
          [&](const AnswerCorrected& step) { return line("fix", "shot", toString(step.shot)); },
          [](const Undo&) {
            return Json{{"event", "undo"}};
          },
      },
      entry);
}

std::string textAt(const Json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end() || !found->is_string()) {
    throw InputError(fmt::format("it lacks the text '{}'", key));
  }
  return found->get<std::string>();
}

SheetEntry entryOf(const Json& object) {
  const std::string event = textAt(object, "event");
  if (event == "place") return ShipsArranged{parseFleetLine(textAt(object, "fleet"))};
  if (event == "they") return TheirShot{GridPosition(textAt(object, "cell"))};
  if (event == "me") return MyShot{parseShot(textAt(object, "shot"))};
  if (event == "fix") return AnswerCorrected{parseShot(textAt(object, "shot"))};
  if (event == "undo") return Undo{};
  throw InputError(fmt::format("{} is no event of a sheet", quote(event)));
}

Rules rulesOf(const Json& header) {
  if (header.value("version", Json()) != kSheetVersion) {
    throw InputError(fmt::format("this release reads sheets of version {} only", kSheetVersion));
  }
  return Rules::parse(textAt(header, "rules"));
}

Sheet readSheet(const std::filesystem::path& path) {
  const Journal journal = readJournal(path);
  try {
    return parseSheet(journal);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", shown(path), error.what()));
  }
}

}  // namespace

Sheet parseSheet(const Journal& journal) {
  if (journal.format != kSheetFormat) throw InputError("it is not a saved sheet");
  std::optional<Sheet> sheet;
  for (const JournalLine& line : journal.lines) {
    try {
      const Json object = Json::parse(line.text);
      if (sheet) {
        sheet->apply(entryOf(object));
      } else {
        sheet.emplace(rulesOf(object));
      }
    } catch (const std::runtime_error& error) {
      throw InputError(fmt::format("line {}: {}", line.number, error.what()));
    }
  }
  if (journal.fault) {
    throw InputError(fmt::format("line {}: {}", journal.fault->line, journal.fault->message));
  }
  return sheet.value();
}

bool isSheetFinished(const Journal& journal) {
  try {
    const Sheet sheet = parseSheet(journal);
    return sheet.isWon() || sheet.isLost();
  } catch (const InputError&) {
    return false;
  }
}

SavedSheet::SavedSheet(const Rules& rules, const std::optional<std::filesystem::path>& path)
    : sheet_(rules) {
  if (path) create(*path);
}

SavedSheet::SavedSheet(const std::filesystem::path& path) : sheet_(readSheet(path)) {
  journal_.emplace(path);
}

void SavedSheet::apply(const SheetEntry& entry) {
  Sheet next = sheet_;
  next.apply(entry);
  if (!journal_) create(freshLogPath("sheet"));
  journal_->append(toJson(entry));
  sheet_ = std::move(next);
}

std::optional<std::filesystem::path> SavedSheet::path() const {
  return journal_ ? std::optional(journal_->path()) : std::nullopt;
}

void SavedSheet::create(const std::filesystem::path& path) {
  journal_.emplace(path, Json{{"format", kSheetFormat},
                              {"version", kSheetVersion},
                              {"started", timestamp()},
                              {"rules", allKeys(sheet_.rules(), ',')}});
}

}  // namespace battleship
