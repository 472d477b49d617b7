#pragma once

#include <optional>
#include <string>
#include <vector>

#include "battleship/api/environment.h"
#include "battleship/api/message.h"
#include "battleship/table/series.h"
#include "kit/data/journal.h"

// A match's own file holds what its logs do not: the seats, chat, clocks and rounds.

namespace battleship::api {

inline constexpr std::string_view kMatchFileFormat = "battleship-table";

/// What `resume` needs to serve a terminal host's match again.
struct Hosting {
  std::string address{};
  std::uint16_t port = 0;
  bool hasPassword = false;
  /// Tells the right password from a wrong one. It is empty in files from before it was kept.
  std::string passwordVerifier{};
  /// As `--public-url`, `--allow-host` and `--trusted-proxy` take them.
  std::string publicUrl{};
  std::vector<std::string> hostNames{};
  std::vector<std::string> trustedProxies{};
};

struct MatchPlan {
  /// Its log is named as `Storage` names files.
  table::Plan table{};
  std::optional<Hosting> hosting{};
};

struct MatchFile {
  MatchPlan plan;
  std::vector<table::SeriesEntry> entries{};
  /// When the last `ClockStarted` was written.
  Date clockStarted{};

  [[nodiscard]] table::Series series() const;
};

/// The journal must have a first line. Throws if it is of a later release.
[[nodiscard]] MatchFile parseMatchFile(const kit::Journal& journal);
[[nodiscard]] kit::Json headerJson(const MatchPlan& plan);
[[nodiscard]] kit::Json lineJson(const table::SeriesEntry& entry, const Rules& rules, Date now);

// An evening's file has these too, and a request has the keys of a setup.

/// The start of a first line.
[[nodiscard]] kit::Json headerJson(std::string_view format, const table::Setup& setup);
/// Throws if the first line is of a later release.
void requireKnownVersion(const Fields& header);
/// It does not ask whether the fleet fits the board.
[[nodiscard]] table::Setup readSetup(const Fields& fields, bool hintsByDefault = false);
[[nodiscard]] kit::Json toJson(const table::Setup& setup);
[[nodiscard]] table::Entrant readEntrant(const Fields& fields);
[[nodiscard]] kit::Json toJson(const table::Entrant& entrant);
[[nodiscard]] Departure departureIn(const Fields& dropLine);

}  // namespace battleship::api
