#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "battleship/record/sheet.h"
#include "kit/files/journal_file.h"

namespace battleship {

inline constexpr std::string_view kSheetFormat = "battleship-sheet";
/// New sheets have this version. Those of version 1 are read and added to as they are.
inline constexpr int kSheetVersion = 2;
/// Release 1.0.0 kept every undone step, so its sheets can be far larger than ours.
inline constexpr std::size_t kMaxSheetBytes = 200'000'000;

/// Whether the file begins as a sheet does. Throws `InputError` if it cannot be read.
[[nodiscard]] bool isSheet(const std::filesystem::path& path);

/// Throws `InputError`, naming the line, unless the journal is a sound sheet that this release
/// can read.
[[nodiscard]] Sheet parseSheet(const kit::Journal& journal);
[[nodiscard]] Sheet readSheet(const std::filesystem::path& path);

/// A sheet that is saved as it goes.
class SavedSheet {
 public:
  /// Starts a sheet. Without a path it goes in the data folder, and only once it has an entry.
  /// Throws `InputError` if the file exists.
  SavedSheet(const Rules& rules, const std::optional<std::filesystem::path>& path);
  /// Goes on with a sheet. Throws `InputError` if it is damaged or in use.
  explicit SavedSheet(const std::filesystem::path& path);

  /// `Sheet::apply`; the sheet changes only once the entry is written, and it returns only once the
  /// entry would outlive a power cut. Undone steps are dropped from a file that has grown large.
  void apply(const SheetEntry& entry);

  [[nodiscard]] const Sheet& sheet() const { return sheet_; }
  /// Nothing until there is a file.
  [[nodiscard]] std::optional<std::filesystem::path> path() const;

 private:
  void create(const std::filesystem::path& path);

  std::optional<kit::JournalWriter> journal_;
  Sheet sheet_;
};

}  // namespace battleship
