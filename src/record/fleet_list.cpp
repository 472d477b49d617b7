#include "battleship/record/fleet_list.h"

#include <fmt/core.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/fleet_text.h"
#include "battleship/core/text.h"
#include "battleship/core/text_decoding.h"
#include "battleship/core/typed/lines.h"
#include "battleship/record/files.h"

namespace battleship {
namespace {

/// More lines than this without a fleet are no title: it is the wrong file.
constexpr int kMostTitleLines = 20;

/// The line with blanks for all but its letters and digits, and without its comment.
std::string wordsOf(std::string_view line) {
  const std::string plain = plainTypography(line);
  std::string words = toLower(typed::withoutComment(plain));
  std::replace_if(
      words.begin(), words.end(),
      [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, ' ');
  return words;
}

bool namesSeveralCells(const std::string& words, const Rules& rules) {
  const auto each = splitWords(words);
  return std::count_if(each.begin(), each.end(), [&](std::string_view word) {
           return rules.contains(GridPosition(word));
         }) > 1;
}

/// Most lines were written by a program, and are read far sooner as such.
std::optional<Fleet> canonicalFleetIn(std::string_view line, const Rules& rules) {
  try {
    const Fleet fleet = parseFleetLine(line);
    return whyIllegal(rules, fleet) ? std::nullopt : std::optional(fleet);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// `parseFleet` saw just one line, so its own line number would mislead.
std::string_view withoutLineNumber(std::string_view message) {
  constexpr std::string_view kPrefix = "line 1: ";
  return message.starts_with(kPrefix) ? message.substr(kPrefix.size()) : message;
}

}  // namespace

FleetList::FleetList(std::filesystem::path path, const Rules& rules)
    : path_(std::move(path)), rules_(rules) {}

std::optional<Fleet> FleetList::next() {
  try {
    if (!lines_) lines_.emplace(path_, kMaxFleetListBytes);
    std::optional<Fleet> fleet = read(*lines_);
    hasFleet_ = true;
    return fleet;
  } catch (const InputError& error) {
    throw InputError((path_ == "-" ? "standard input" : shown(path_)) + ": " + error.what());
  }
}

std::optional<Fleet> FleetList::read(LineReader& lines) const {
  std::string noFleet = "it has no fleets";
  int titles = 0;
  while (const std::optional<std::string> line = lines.next()) {
    if (auto fleet = canonicalFleetIn(*line, rules_)) return fleet;
    const std::string words = wordsOf(*line);
    if (trim(words).empty()) continue;
    try {
      return parseFleet(*line, rules_);
    } catch (const InputError& error) {
      if (namesSeveralCells(words, rules_)) {
        throw InputError(
            fmt::format("line {}: {}", lines.lineNumber(), withoutLineNumber(error.what())));
      }
    }
    if (titles++ == 0) {
      noFleet = fmt::format("line {}: {} is not a fleet", lines.lineNumber(), quote(*line));
    }
    if (hasFleet_ || titles > kMostTitleLines) break;
  }
  if (hasFleet_ && titles == 0) return std::nullopt;
  throw InputError(noFleet + "; write a whole fleet on each line, as `fleet random` does");
}

std::optional<std::int64_t> FleetList::count(const std::filesystem::path& path,
                                             const Rules& rules) {
  std::error_code unreadable;
  if (path == "-" || !std::filesystem::is_regular_file(path, unreadable)) return std::nullopt;
  std::int64_t fleets = 0;
  for (FleetList list(path, rules); list.next();) ++fleets;
  return fleets;
}

}  // namespace battleship
