#include "battleship/files/fleet_file.h"

#include "battleship/notation/entries.h"
#include "battleship/notation/fault.h"
#include "battleship/notation/fleet_text.h"
#include "battleship/notation/tokens.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// More lines than this without a fleet are no title: it is the wrong file.
constexpr int kMostTitleLines = 20;

/// Most lines were written by a program, and are read far sooner as such.
std::optional<Fleet> canonicalFleetIn(std::string_view line, const Rules& rules) {
  try {
    const Fleet fleet = parseFleetLine(line);
    return whyIllegal(rules, fleet) ? std::nullopt : std::optional(fleet);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Fleet readFleetFile(const std::filesystem::path& path, const Rules& rules, std::uint64_t seed,
                    ShipNames names) {
  const std::string bytes = kit::readFile(path, kit::kMaxTypedFileBytes);
  Random random(seed);
  return readAt(kit::escaped(path), [&] { return parseFleet(bytes, rules, random, names); });
}

FleetList::FleetList(const std::filesystem::path& path, const Rules& rules)
    : name_(kit::escaped(path)), rules_(rules), lines_(path, kMaxFleetListBytes) {}

std::optional<Fleet> FleetList::next() try {
  for (int titles = 0; const std::optional<std::string_view> line = lines_.nextLine();) {
    try {
      const std::optional<Fleet> fleet = canonicalFleetIn(*line, rules_);
      if (!fleet && notation::tokenize(notation::withoutComment(*line)).empty()) continue;
      return last_ = fleet ? shuffleEqualShips(rules_, *fleet, random_)
                           : parseFleet(*line, rules_, random_);
    } catch (const notation::Fault& fault) {
      if (fault.kind != notation::Fault::Kind::Empty) throw fault.at(lines_.lineNumber());
      if (!last_ && ++titles <= kMostTitleLines) continue;
      throw notation::Fault(kit::quote(*line) + " is not a fleet", lines_.lineNumber());
    }
  }
  if (last_) return std::nullopt;
  throw InputError("it has no fleets: write a whole fleet on each line, as `fleet random` does");
} catch (const InputError& error) {
  throw InputError(name_ + ": " + error.what());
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
