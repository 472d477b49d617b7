#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "battleship/record/journal.h"
#include "battleship/record/sheet.h"

namespace battleship {

inline constexpr std::string_view kSheetFormat = "battleship-sheet";
inline constexpr int kSheetVersion = 1;

/// Throws `InputError`, naming the line, unless the journal is a sound sheet that this release
/// can read.
[[nodiscard]] Sheet parseSheet(const Journal& journal);

/// Whether a fleet on the sheet is all sunk. False for a journal that cannot be read.
[[nodiscard]] bool isSheetFinished(const Journal& journal);

/// A sheet that is saved as it goes.
class SavedSheet {
 public:
  /// Starts a sheet. Without a path it goes in the data folder, and only once it has an entry.
  /// Throws `InputError` if the file exists.
  SavedSheet(const Rules& rules, const std::optional<std::filesystem::path>& path);
  /// Goes on with a sheet. Throws `InputError` if it is damaged or in use.
  explicit SavedSheet(const std::filesystem::path& path);

  /// `Sheet::apply`; the sheet changes only once the entry is written.
  void apply(const SheetEntry& entry);

  [[nodiscard]] const Sheet& sheet() const { return sheet_; }
  /// Nothing until there is a file.
  [[nodiscard]] std::optional<std::filesystem::path> path() const;

 private:
  void create(const std::filesystem::path& path);

  std::optional<JournalWriter> journal_;
  Sheet sheet_;
};

}  // namespace battleship
