#include "battleship/api/match_directory.h"

#include <fmt/format.h>

#include <utility>

#include "battleship/core/errors.h"

namespace battleship::api {
namespace {

constexpr std::chrono::milliseconds kTick{200};
constexpr int kTicksPerSweep = 25;
constexpr std::size_t kMatchesASlice = 100;

// Whether the match in `file` is whole, and nobody ever took its second seat.
bool isUnusedSeat(Storage& storage, const std::string& file) {
  const std::string bytes = storage.read(file);
  // Most old matches were played, and this spares parsing them.
  if (bytes.find("\"second\":") != std::string::npos || storage.isLocked(file)) return false;
  const kit::Journal journal = kit::parseJournal(bytes);
  return !journal.fault && journal.format == kMatchFileFormat &&
         parseMatchFile(journal).series().hasOpenSeat();
}

std::vector<BotRunner*> outsideBotsOf(const Match& match, bool mayRun) {
  std::vector<BotRunner*> bots;
  for (BotRunner* bot : {match.bot(Side::A), match.bot(Side::B)}) {
    const bool isOutside = bot != nullptr && bot->kind() == BotRunner::Kind::Outside;
    if (isOutside && bot->mayRunProcess() == mayRun) bots.push_back(bot);
  }
  return bots;
}

// Whether a match can do without its bots: it is over, or has long waited for someone who is away.
bool isIdle(const Match& match, Time now) {
  const auto mayClaim = [&](Side side) {
    return match.table().claimTime(side).value_or(Time::max()) <= now;
  };
  return match.isOver() || mayClaim(Side::A) || mayClaim(Side::B);
}

Refusal tooManyBots(const Limits& limits) {
  return {Status::TooMany,
          fmt::format("the server's bots are busy in {} matches: try again later, or play a level",
                      limits.outsideBots)};
}

}  // namespace

MatchDirectory::MatchDirectory(const Environment& environment)
    : environment_(environment),
      seed_(environment.seed),
      matches_(environment, "matches", environment.limits.matches,
               [this](const std::string& file) { return makeMatch(file, std::nullopt); }),
      evenings_(environment, "evenings", environment.limits.evenings,
                [this](const std::string& file) { return makeEvening(file, std::nullopt); }),
      pastEvenings_(environment, evenings_.folder()) {
  if (!environment.isHosted) {
    // A server that is started again with the same seed must not deal the fleets that it has shown.
    for (const std::string& name : environment.storage.list(matches_.folder())) {
      seed_ += table::seedFrom(name);
    }
    matches_.restore([&](const auto& file) { return isUnusedSeat(environment.storage, file); });
    pastEvenings_.scan();
    evenings_.restore([](const auto&) { return false; });
  }
  tick(0, 0);
}

std::shared_ptr<Match> MatchDirectory::match(const std::string& id, const std::string& address) {
  if (!environment_.isHosted) return matches_.find(id, address);
  return hosted_ && hosted_->id() == id ? hosted_ : nullptr;
}

std::shared_ptr<Evening> MatchDirectory::evening(const std::string& id,
                                                 const std::string& address) {
  return environment_.isHosted ? nullptr : evenings_.find(id, address);
}

std::vector<std::shared_ptr<Match>> MatchDirectory::matches() const {
  return hosted_ ? std::vector{hosted_} : matches_.items();
}

std::shared_ptr<Match> MatchDirectory::openMatch(const std::string& id, const std::string& address,
                                                 const table::Plan& plan) {
  auto opened = matches_.findOrAdd(id, address, [&](const std::string& file) {
    // An evening that has begun goes on to its end, and its matches wait for their bots.
    if (plan.evening.empty()) {
      environment_.storage.requireRoom();
      const auto& opponent = plan.seats.b;
      const bool isOutside = opponent && environment_.outsideBots.contains(opponent->player.bot);
      if (isOutside && !makeRoomForBots(1)) throw tooManyBots(environment_.limits);
    }
    return makeMatch(file, plan);
  });
  if (opened->isInPlay()) startBots(*opened);
  return opened;
}

std::shared_ptr<Evening> MatchDirectory::openEvening(const std::string& id,
                                                     const std::string& address,
                                                     const EveningPlan& plan) {
  return evenings_.findOrAdd(id, address, [&](const std::string& file) {
    environment_.storage.requireRoom();
    return makeEvening(file, plan);
  });
}

void MatchDirectory::cancel(const Match& match, Storage::Done done) {
  if (match.plan().seats.b) throw IllegalMove("the match has begun: resign instead");
  environment_.storage.cut(match.fileName(), 0);
  environment_.storage.sync({{.name = match.fileName(), .syncsData = false}}, std::move(done));
  matches_.unload(match);
}

std::shared_ptr<Match> MatchDirectory::host(const std::string& file,
                                            const std::optional<MatchPlan>& plan) {
  return hosted_ = std::make_shared<Match>(environment_, file, plan);
}

std::shared_ptr<Match> MatchDirectory::makeMatch(const std::string& file,
                                                 std::optional<table::Plan> plan) {
  if (plan) plan->log = environment_.storage.newLogName();
  auto made = std::make_shared<Match>(environment_, file,
                                      plan ? std::optional(MatchPlan{*plan}) : std::nullopt);
  if (made->plan().evening.empty()) return made;
  made->onChange = [this, &match = *made] {
    const Task tellEvening = [this, id = match.plan().evening,
                              isOver = match.isOver() || match.isGone()] {
      const auto found = evening(id, "");
      if (found) found->lastSeen = environment_.scheduler.now();
      if (found && isOver) advance(found);
    };
    environment_.scheduler.post([this, tellEvening] { environment_.attempt(tellEvening); }, {});
  };
  return made;
}

std::shared_ptr<Evening> MatchDirectory::makeEvening(const std::string& file,
                                                     const std::optional<EveningPlan>& plan) {
  auto made = std::make_shared<Evening>(environment_, file, plan);
  made->onUnload = [this, id = made->id()] {
    environment_.attempt([&] { pastEvenings_.note(id); });
  };
  pastEvenings_.note(made->id());
  return made;
}

// The matches are taken a slice at a time, since thousands at once would hold up a move.
void MatchDirectory::tick(int count, std::size_t first) {
  const bool isSweep = count % kTicksPerSweep == 0;
  const std::vector<std::shared_ptr<Match>> slice =
      hosted_ ? std::vector{hosted_} : matches_.slice(first, kMatchesASlice);
  for (const auto& match : slice) {
    if (isSweep) match->checkLog();
    match->tick();
  }
  const bool isLast = first + kMatchesASlice >= matches_.items().size();
  const auto slices = static_cast<int>(1 + matches_.items().size() / kMatchesASlice);
  const std::size_t gone = isSweep && !hosted_ ? matches_.sweep(slice) : 0;
  if (isLast) finishTick(isSweep);
  const Task next = [=, this] {
    isLast ? tick(count % kTicksPerSweep + 1, 0) : tick(count, first + kMatchesASlice - gone);
  };
  environment_.scheduler.post(next, Duration(kTick) / slices);
}

void MatchDirectory::finishTick(bool isSweep) {
  if (!environment_.outsideBots.empty()) {
    for (const auto& match : matches()) {
      if (!isIdle(*match, environment_.scheduler.now()) && !startBots(*match)) break;
    }
  }
  if (!isSweep) return;
  for (const auto& evening : evenings()) advance(evening);
  evenings_.sweep(evenings());
}

void MatchDirectory::requireBots(const Match& match) {
  if (const auto missing = match.missingBotText()) throw IllegalMove(*missing);
  if (!startBots(match)) throw tooManyBots(environment_.limits);
}

// A match gets all of its bots or none, so that no two matches wait for each other.
bool MatchDirectory::startBots(const Match& match) {
  const std::vector<BotRunner*> waiting = outsideBotsOf(match, false);
  if (!waiting.empty() && !makeRoomForBots(waiting.size())) return false;
  for (BotRunner* bot : waiting) bot->allowProcess(true);
  return true;
}

// The idle match that was used longest ago gives up its bots first.
bool MatchDirectory::makeRoomForBots(std::size_t wanted) {
  for (;;) {
    std::size_t running = 0;
    const Match* idle = nullptr;
    for (const auto& match : matches_.items()) {
      const std::size_t bots = outsideBotsOf(*match, true).size();
      running += bots;
      if (bots == 0 || !isIdle(*match, environment_.scheduler.now())) continue;
      if (idle == nullptr || match->lastSeen < idle->lastSeen) idle = match.get();
    }
    if (running + wanted <= environment_.limits.outsideBots) return true;
    if (idle == nullptr) return false;
    for (BotRunner* bot : outsideBotsOf(*idle, true)) bot->allowProcess(false);
  }
}

}  // namespace battleship::api
