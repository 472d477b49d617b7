#include "battleship/bots/player_spec.h"
#include "battleship/cli/common_options.h"
#include "battleship/cli/match_runner.h"
#include "battleship/cli/network_options.h"
#include "battleship/cli/sheet_command.h"
#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/net/address.h"
#include "battleship/play/local_game.h"
#include "battleship/record/match_journal.h"
#include "battleship/record/resumable.h"
#include "battleship/record/sheet_log.h"

namespace battleship::cli {
namespace {

Seat seatFromLog(const LogHeader& header, Side side, const Arguments& arguments) {
  const PlayerInfo& logged = header.players[side];
  const bool isOwn = side == header.owner.value_or(Side::A);
  const auto given = isOwn ? arguments.text("bot") : std::nullopt;
  if (logged.bot.empty() && given) throw InputError("a person plays that match, so --bot cannot");
  // A log may come from anyone, so a command in it is never run unasked.
  if (!logged.bot.empty() && !given && PlayerSpec::parse(logged.bot).isOutside()) {
    throw InputError("an outside bot plays that match; to run it again, give --bot " +
                     quote(logged.bot));
  }
  Seat seat = logged.bot.empty() ? Seat{} : botSeat(given.value_or(logged.bot), logged.seed);
  seat.info = logged;
  if (logged.bot.empty()) seat.info.seed = seedOf(arguments);
  if (isOwn) seat.fleet = fleetSourceOf(arguments);
  return seat;
}

int resumeLocal(const std::filesystem::path& log, const LogHeader& header,
                const Arguments& arguments) {
  PerSide<Seat> seats{seatFromLog(header, Side::A, arguments),
                      seatFromLog(header, Side::B, arguments)};
  const int delay = arguments.has("delay") || arguments.has("json") ? delayOf(arguments)
                                                                    : header.delayMilliseconds;
  LocalGame game(log);
  const auto first = startBot(game, Side::A, seats.a, delay);
  const auto second = startBot(game, Side::B, seats.b, delay);
  return reportResult(showGame(game, seats.a, arguments), Side::A, arguments);
}

int resumeNetwork(const std::filesystem::path& log, MatchRecord record,
                  const Arguments& arguments) {
  net::Settings settings = net::settingsOf(record.header());
  Seat seat = seatFromLog(record.header(), settings.side, arguments);
  settings.staysForRematch = staysForRematch(seat, arguments);
  if (arguments.has("timeout")) settings.timeout = timeoutOf(arguments);
  if (arguments.has("delay") || arguments.has("json")) {
    settings.delayMilliseconds = delayOf(arguments);
  }
  if (const auto text = arguments.text("address")) {
    const net::Address address = net::parseAddress(*text);
    settings.address = address.host;
    settings.port = address.port.value_or(settings.port);
  }
  net::NetworkGame game(settings, log, std::move(record));
  return playOverNetwork(game, seat, arguments);
}

int resume(const Arguments& arguments) {
  const std::filesystem::path log = arguments.operands().empty()
                                        ? latestResumable()
                                        : std::filesystem::path(arguments.operands().front());
  if (readJournal(log).format == kSheetFormat) return resumeSheet(log, arguments);
  MatchRecord record = readUnfinishedMatch(log);
  return record.header().network ? resumeNetwork(log, std::move(record), arguments)
                                 : resumeLocal(log, record.header(), arguments);
}

}  // namespace

Command resumeCommand() {
  return {"resume",
          "[LOG]",
          "go on with an unfinished match or sheet, the latest by default",
          "For a network match, the other side must be waiting still, or resume too. A host "
          "listens and a guest dials as before.",
          withMatchOptions(
              {{"address", "HOST[:PORT]", "where the host is now, if that has changed"}},
              {"fleet", "bot", "seed", "delay", "hints", "rematch", "timeout", "plain", "json"}),
          {"battleship resume", "battleship resume game.jsonl --timeout 300"},
          resume};
}

}  // namespace battleship::cli
