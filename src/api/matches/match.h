#pragma once

#include <memory>
#include <optional>

#include "battleship/api/matches/bot_runner.h"
#include "battleship/api/matches/match_file.h"
#include "battleship/api/storage/stored.h"
#include "battleship/table/table.h"

namespace battleship::api {

/// What the routes call a match: a table, whose entries it stores, whose views it publishes, and
/// whose bots it runs. A viewer is the number of a seat.
class Match final : public Stored {
 public:
  /// Loads `file`, or with a `plan` creates it.
  Match(const Environment& environment, const std::string& file,
        const std::optional<MatchPlan>& plan);

  /// Runs `change` and writes what it has done. Throws what `change` throws, or a
  /// `std::runtime_error` if it cannot be written; it is then taken back.
  void change(const std::function<void(table::Table&, Time now)>& change);
  void apply(Side side, const table::Command& command);
  /// Notes who has a stream open, runs the clock, and tries again what could not be written.
  void tick();
  /// Reads the log again if something else has changed it, which may make the match void.
  void checkLog();
  /// Shows a change that was made to `table()` directly.
  void publish();
  void forbidRematch();

  /// It is the same object for as long as the match exists. While it is a peer's match, the
  /// terminal host's session changes it and stores its logs.
  [[nodiscard]] table::Table& table() { return table_; }
  [[nodiscard]] const table::Table& table() const { return table_; }
  [[nodiscard]] const table::Plan& plan() const { return table_.plan(); }
  /// Null unless the server plays that side.
  [[nodiscard]] BotRunner* bot(Side side) const { return bots_[side].get(); }
  /// Nothing unless it has an outside bot that this server lacks.
  [[nodiscard]] std::optional<std::string> missingBotText() const;
  /// Whom that side is to a bot that learns.
  [[nodiscard]] Remembered remembered(Side side) const;
  /// Throws `IllegalMove` until that round is over, since a log holds both fleets.
  [[nodiscard]] std::string finishedLog(int round) const;

  [[nodiscard]] bool isOver() const override { return table_.phase() == Phase::Over; }
  [[nodiscard]] bool isInPlay() const override { return table_.isInPlay(); }
  [[nodiscard]] std::optional<int> viewerOf(const kit::Digest& token) const override;
  [[nodiscard]] std::string viewJson(int viewer) const override;
  [[nodiscard]] kit::Json summaryJson() const override;
  /// The same as text. It is made at each change, since a lobby asks for thousands at once.
  [[nodiscard]] const std::string& summaryText() const { return summaryText_; }
  void noteRequest(int viewer) override;
  void unload() override;

  /// The address that took its open seat, or empty if that is unknown.
  std::string joinedFrom;
  /// Called when a change may be shown, and when one has been taken back.
  Task onChange = [] {};

 private:
  void restore();
  void restoreOrGiveUp();
  void resumeLog(std::chrono::milliseconds clockRan);
  /// Throws if the first write fails, or with `needsAll` if any does.
  void store(bool needsAll);
  void catchUp(Time now);
  /// The part of a view that is the same for all, and most of it.
  [[nodiscard]] std::string publicJson();

  void beforeRelease() override;
  void release() override;
  void reload(const std::string& failure) override;

  table::Table table_{{}, {}};
  /// This round's, once it has begun.
  std::optional<StoredJournal> log_;
  /// Kept until a write succeeds, so that the time with a full disk counts against nobody.
  std::optional<std::chrono::milliseconds> clockRan_;
  PerSide<std::shared_ptr<BotRunner>> bots_;
  std::uint64_t publishedRevision_ = 0;
  /// `publicJson`, as of the last change and as the subscribers last got it.
  std::string publicText_;
  std::string releasedText_;
  std::string summaryText_;
  /// The keys of a view that depend on the rules alone, which take long to write.
  std::pair<Rules, std::string> rulesText_;
  Time touchedAt_;
  bool allowsRematch_ = true;
};

}  // namespace battleship::api
