#pragma once

#include <optional>
#include <set>
#include <string>

#include "battleship/store/database.h"
#include "battleship/store/log_folder.h"
#include "battleship/store/person.h"

namespace battleship::store {

/// Only a file's own times show that it was changed in place, and to ask for those of every log
/// would cost in step with the folder. So one use asks for about this many.
inline constexpr int kLogsChecked = 2000;

/// A connection on which the index says whose each log of the folder is, and under which rules.
/// It reads first lines only; `History` reads the rest when it is asked for.
class LogIndex {
 public:
  /// Which logs are checked for changes in place. Those that came or went are always found.
  enum class Check : std::uint8_t { Sample, All };

  /// Brings the index up to date. Throws `DatabaseError`.
  explicit LogIndex(Database& database, Check check = Check::Sample);

  /// Reads those files anew, and drops those that have gone.
  void update(const std::set<std::string>& files) const;
  /// As `Person::of`, but a guest's side that the operator gave to a player is that player's.
  [[nodiscard]] std::optional<Person> personOf(const std::string& file, const LogHeader& header,
                                               Side side) const;

  [[nodiscard]] const Connection& connection() const { return *connection_; }
  [[nodiscard]] const LogFolder& folder() const { return folder_; }

 private:
  void search(Check check) const;
  void findNewAndGone(std::set<std::string>& files) const;
  [[nodiscard]] bool sampleShowsManyChanges(std::set<std::string>& files) const;
  int findChanged(Statement& known, std::set<std::string>& files) const;
  void write(const LogStart& log) const;

  Database::Lease connection_;
  LogFolder folder_;
};

}  // namespace battleship::store
