#include "battleship/files/sheet_log.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "kit/data/fields.h"
#include "kit/overloaded.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

kit::Json toJson(const SheetEntry& entry, const Rules& rules) {
  const auto line = [](const char* event, const char* key, const std::string& value) {
    return kit::Json{{"event", event}, {key, value}};
  };
  return std::visit(
      kit::Overloaded{
          [&](const ShipsArranged& step) {
            return line("place", "fleet", toString(rules, step.ships));
          },
          [&](const TheirShot& step) { return line("they", "cell", toString(step.cell)); },
          [&](const MyShot& step) { return line("me", "shot", toString(step.shot)); },
          [&](const AnswerCorrected& step) { return line("fix", "shot", toString(step.shot)); },
          [](const Undo&) {
            return kit::Json{{"event", "undo"}};
          },
      },
      entry);
}

SheetEntry entryOf(const kit::Fields& object) {
  const std::string event = object.text("event");
  if (event == "place") return ShipsArranged{parseFleetLine(object.text("fleet"))};
  if (event == "they") return TheirShot{GridPosition(object.text("cell"))};
  if (event == "me") return MyShot{parseShot(object.text("shot"))};
  if (event == "fix") return AnswerCorrected{parseShot(object.text("shot"))};
  if (event == "undo") return Undo{};
  throw InputError(fmt::format("{} is no event of a sheet", kit::quote(event)));
}

Rules rulesOf(const kit::Fields& header) {
  if (const int version = header.number("version"); version == 0 || version > kSheetVersion) {
    throw InputError(
        fmt::format("this release reads sheets of version 1 to {} only", kSheetVersion));
  }
  return Rules::parse(header.text("rules"));
}

}  // namespace

bool isSheet(const std::filesystem::path& path) {
  const std::string bytes = kit::readFile(path, kMaxSheetBytes);
  return kit::parseJournal(std::string_view(bytes).substr(0, 1000)).format == kSheetFormat;
}

Sheet parseSheet(const kit::Journal& journal) {
  if (journal.format != kSheetFormat) throw InputError("it is not a saved sheet");
  std::optional<Sheet> sheet;
  for (const kit::JournalLine& line : journal.lines) {
    try {
      const kit::Fields object(line.text, kit::reparseJson);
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

Sheet readSheet(const std::filesystem::path& path) {
  const kit::Journal journal = kit::readJournal(path, kMaxSheetBytes);
  return readAt(kit::escaped(path), [&] { return parseSheet(journal); });
}

SavedSheet::SavedSheet(const Rules& rules, const std::optional<std::filesystem::path>& path)
    : sheet_(rules) {
  if (path) create(*path);
}

SavedSheet::SavedSheet(const std::filesystem::path& path) : sheet_(readSheet(path)) {
  journal_.emplace(path, kMaxSheetBytes);
}

void SavedSheet::apply(const SheetEntry& entry) {
  Sheet next = sheet_;
  next.apply(entry);
  if (!journal_) create(freshLogPath("sheet"));
  // The most steps that a sheet can hold take a quarter of the limit.
  if (journal_->size() > kit::kMaxJournalBytes / 2) {
    journal_->rewrite([this](kit::JournalWriter& draft) {
      for (const SheetEntry& step : sheet_.steps()) draft.append(toJson(step, sheet_.rules()));
    });
  }
  journal_->append(toJson(entry, sheet_.rules()));
  // The line is in the file even if the disk then refuses, and later entries must follow from it.
  sheet_ = std::move(next);
  journal_->sync();
}

std::optional<std::filesystem::path> SavedSheet::path() const {
  return journal_ ? std::optional(journal_->path()) : std::nullopt;
}

void SavedSheet::create(const std::filesystem::path& path) {
  journal_.emplace(path, kit::Json{{"format", kSheetFormat},
                                   {"version", kSheetVersion},
                                   {"started", kit::timestamp()},
                                   {"rules", allKeys(sheet_.rules(), ',')}});
}

}  // namespace battleship
