#pragma once

#include <array>
#include <string_view>

namespace battleship {

// The files of a tournament's folder; docs/tournaments.md describes each.

inline constexpr std::string_view kManifestFile = "run.json";
inline constexpr std::string_view kGamesFile = "games.csv";
inline constexpr std::string_view kMovesFile = "moves.bin";
inline constexpr std::string_view kForfeitsFile = "forfeits.log";
inline constexpr std::string_view kErrorsFolder = "errors";
inline constexpr std::string_view kLockFile = ".lock";

// These are made from the files above whenever a run stops, and are never read.
inline constexpr std::string_view kReportFile = "report.html";
inline constexpr std::string_view kResultsFile = "results.json";
inline constexpr std::string_view kRankingFile = "ranking.csv";
inline constexpr std::string_view kPairsFile = "pairs.csv";
inline constexpr std::string_view kUncountedFile = "uncounted.csv";
inline constexpr std::string_view kEntrantsFolder = "entrants";
inline constexpr std::string_view kReplaysFolder = "replays";

inline constexpr std::array kAllFiles{
    kManifestFile, kGamesFile,   kMovesFile, kForfeitsFile,   kErrorsFolder,  kReportFile,
    kResultsFile,  kRankingFile, kPairsFile, kEntrantsFolder, kReplaysFolder, kUncountedFile};

}  // namespace battleship
