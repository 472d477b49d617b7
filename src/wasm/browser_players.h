#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battleship/analysis/statistics.h"
#include "battleship/wasm/browser_files.h"

namespace battleship::wasm {

/// The form in which names are compared.
using FoldName = std::string (*)(std::string_view);

/// The players of one browser, kept in its files. A browser is one person's, so all of its players
/// share one history: the matches that were imported from another device count too.
class BrowserPlayers final : public api::Players {
 public:
  BrowserPlayers(BrowserFiles& files, FoldName foldName) : files_(files), foldName_(foldName) {}

  [[nodiscard]] std::optional<std::string> nameOf(const std::string& id,
                                                  const kit::Digest& keyHash) override;
  void add(const std::string& id, const kit::Digest& keyHash, const std::string& name) override;
  void rename(const std::string& id, const std::string& name) override;
  [[nodiscard]] Memory memoryOf(const api::Remembered& who) override;
  void forget(const api::Remembered& who) override;
  [[nodiscard]] api::StatsDraft statistics(const std::string& id, const std::string& name,
                                           const api::Checkpoint& checkpoint) override;

 private:
  /// Oldest first, and with no summaries.
  [[nodiscard]] std::vector<PastMatch> matchesOf(const api::Remembered& who) const;
  [[nodiscard]] std::vector<PastGame> gamesOf(const api::Remembered& who, const Rules& rules) const;
  [[nodiscard]] MatchLog logOf(const PastMatch& match) const;

  BrowserFiles& files_;
  FoldName foldName_;
};

}  // namespace battleship::wasm
