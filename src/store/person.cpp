#include "battleship/store/person.h"

#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship::store {

Person Person::local(std::string_view name) { return Person("local:" + comparedName(name)); }

Person Person::bot(std::string_view name) { return Person("bot:" + comparedName(name)); }

Person Person::player(std::string_view id) { return Person("player:" + std::string(id)); }

Person Person::guest(std::string_view name) { return Person("guest:" + comparedName(name)); }

std::optional<Person> Person::of(const LogHeader& header, Side side) {
  const PlayerInfo& info = header.players[side];
  if (isServed(header)) {
    if (!info.bot.empty()) return std::nullopt;
    return info.id.empty() ? guest(info.name) : player(info.id);
  }
  const bool hasRemoteSide = header.kind == MatchKind::Network || header.kind == MatchKind::Web;
  if (hasRemoteSide && header.owner != side) return std::nullopt;
  return info.bot.empty() ? local(info.name) : bot(info.name);
}

std::string comparedName(std::string_view name) {
  return kit::foldedName(kit::printable(kit::trim(name)));
}

}  // namespace battleship::store
