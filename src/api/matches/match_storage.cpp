// How a `Match` writes its table's entries, and builds the table again from them.

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "battleship/api/matches/match.h"
#include "battleship/record/log_json.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

// A power cut tears only the move that was being synced: a fleet, or a shot and an answer for each
// cell of a turn, and the end. A longer torn end has taken acknowledged moves with it.
std::size_t longestTornEnd(const Rules& rules) {
  const int lines = std::max(rules.fleet.ships(), rules.mostShotsATurn());
  return 1000 + 200 * static_cast<std::size_t>(lines);
}

}  // namespace

// Builds the table anew from the files. It writes nothing, so the table is never ahead of them.
void Match::restore() {
  const bool isClosed = table_.isClosed();
  const Rate chat = environment_.limits.chat;
  const auto nextLog = [&storage = environment_.storage](const std::string& last, int round) {
    return table::nextLogName(last, round,
                              [&](auto& name) { return storage.stampOf(name).has_value(); });
  };
  log_.reset();
  load(kMatchFileFormat, [&](const kit::Journal& journal) {
    const MatchFile file = parseMatchFile(journal);
    table_ = {file.plan.table, {nextLog, environment_.foldName, {chat.burst, chat.interval}}};
    for (const table::SeriesEntry& entry : file.entries) table_.restore(entry);
    clockRan_ = clockRan_.value_or(
        std::chrono::floor<std::chrono::milliseconds>(file_.stamp().written - file.clockStarted));
  });
  table_.allowRematch(allowsRematch_);
  if (isClosed) table_.close();
  publishedRevision_ = 0;

  const table::Series& series = table_.series();
  if (series.hasOpenSeat() || table_.isVoid()) return;
  if (series.logStage == table::LogStage::Due &&
      !isBegun(environment_.storage, series.logs.back())) {
    return;
  }
  log_.emplace(environment_.storage, *commit_, series.logs.back());
  resumeLog(*clockRan_);
}

void Match::restoreOrGiveUp() {
  try {
    restore();
  } catch (const std::exception& error) {
    environment_.warn(error.what());
    file_.close();
    log_.reset();
    table_.close();
    isGone_ = true;
  }
}

// A log that cannot be read just now, or that a later release wrote, throws: it is not lost. A
// damaged one is left as it is.
void Match::resumeLog(std::chrono::milliseconds clockRan) {
  const kit::Journal journal = log_->read();
  std::optional<MatchLog> log;
  if (!journal.fault && journal.format == kMatchLogFormat) {
    log = withOwnFile([&] { return parseMatchLog(journal); });
  }
  const std::size_t size = log_->stamp().size;
  const bool isTorn = size > journal.wholeBytes + longestTornEnd(plan().setup.rules);
  if (!log || log->fault || (isTorn && !log->record.end())) {
    table_.voidRound();
  } else {
    table_.resume(std::move(log->record), clockRan);
  }
  if (table_.isVoid()) {
    environment_.warn(fmt::format("match {} is void: {} is lost or damaged", id(),
                                  environment_.storage.describe(log_->name())));
  } else {
    isOver() ? commit_->addFound(log_->name(), size) : log_->reopen(journal);
  }
}

// A move's lines go to the log in one write, so that all of them are stored or none. Once they are,
// a failure to store what follows from them is not the caller's, and the next tick tries again.
void Match::store(bool needsAll) {
  if (table_.isPeerMatch()) return;
  const std::vector<table::Entry> entries = table_.takeEntries();
  const Date date = environment_.scheduler.date();
  auto next = entries.begin();
  try {
    while (next != entries.end()) {
      auto end = next + 1;
      if (const auto* entry = std::get_if<table::SeriesEntry>(&*next)) {
        if (environment_.storesClocks || !std::holds_alternative<table::ClockStarted>(*entry)) {
          file_.append(std::vector(1, lineJson(*entry, plan().setup.rules, date)));
        }
        clockRan_.reset();
      } else if (std::holds_alternative<LogHeader>(*next)) {
        LogHeader header = std::get<LogHeader>(*next);
        header.started = kit::timestamp(date);
        log_.emplace(environment_.storage, *commit_, table_.series().logs.back());
        log_->create(battleship::toJson(header));
      } else {
        std::vector<kit::Json> lines;
        for (end = next; end != entries.end() && std::holds_alternative<LogEntry>(*end); ++end) {
          lines.push_back(battleship::toJson(std::get<LogEntry>(*end)));
        }
        log_.value().append(lines);
      }
      next = end;
    }
  } catch (const std::exception& error) {
    restoreOrGiveUp();
    if (needsAll || next == entries.begin()) throw;
    environment_.warn(error.what());
  }
  if (log_ && (!isInPlay() || table_.isClosed())) log_->close();
}

// The log is synced by now, so no power cut leaves this note ahead of it. The match can go on
// without the note.
void Match::beforeRelease() {
  if (isGone_ || table_.isPeerMatch()) return;
  table_.noteLogStored();
  environment_.attempt([&] {
    for (const table::Entry& note : table_.takeEntries()) {
      file_.append(
          std::vector(1, lineJson(std::get<table::SeriesEntry>(note), plan().setup.rules, {})));
    }
  });
}

void Match::reload(const std::string& failure) {
  environment_.warn(failure);
  if (table_.isPeerMatch()) return release();
  restoreOrGiveUp();
  tick();
  if (isGone_) onChange();
}

}  // namespace battleship::api
