#include "battleship/bots/bot_player.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "battleship/bots/protocol.h"
#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// Time for a bot to save what it has learnt.
constexpr std::chrono::milliseconds kQuitTimeout{500};

}  // namespace

BotPlayer::BotPlayer(std::vector<std::string> command, BotOptions options)
    : command_(std::move(command)),
      options_(std::move(options)),
      link_(std::make_unique<BotLink>(command_, options_)) {}

BotPlayer::~BotPlayer() {
  try {
    if (isReady_) link_->quit(kQuitTimeout, BotLink::Input::Close);
  } catch (const std::exception&) {
    // Its last error output could not be stored. The bot is ended all the same.
  }
}

void BotPlayer::greet() {
  if (!link_->isRunning()) {
    isReady_ = false;
    rules_.reset();
    try {
      link_ = std::make_unique<BotLink>(command_, options_);
    } catch (const InputError& error) {
      throw PlayerFault(Ending::Crash, error.what());
    }
  }
  if (isReady_) return;
  const std::string_view answer = link_->ask(kBotGreeting, options_.limits.start);
  const auto words = kit::splitWords(answer);
  if (words.empty() || words.front() != "ready") reject(kBotGreeting, answer, "'ready NAME'");
  isReady_ = true;
}

void BotPlayer::newGame(const Rules& rules, std::uint64_t seed) {
  if (const auto fault = std::exchange(idleFault_, std::nullopt)) {
    throw PlayerFault(fault->reason(), fault->what());
  }
  greet();
  link_->tell(gameLine(rules, seed, encounter_));
  if (std::exchange(rules_, rules) == rules) return;
  unconfirmed_ = keysToConfirm(rules);
  if (unconfirmed_.empty()) return;
  link_->tell(fmt::format("confirm {}", fmt::join(unconfirmed_, " ")));
  awaitsConfirmation_ = true;
}

void BotPlayer::checkIdleMemory() {
  try {
    link_->checkMemory();
  } catch (const PlayerFault& fault) {
    idleFault_.emplace(fault.reason(), fault.what() + std::string(" after its last game"));
  }
}

// An older bot passes over `confirm`, so nothing can wait for its answer: it comes first or never.
std::string_view BotPlayer::ask(std::string_view question) {
  if (!awaitsConfirmation_) return link_->ask(question, options_.limits.move);
  awaitsConfirmation_ = false;
  try {
    std::string_view answer = link_->ask(question, options_.limits.move);
    while (answer.starts_with("confirm")) {
      const std::size_t before = unconfirmed_.size();
      for (const auto key : kit::splitWords(answer)) std::erase(unconfirmed_, key);
      answer = link_->await(question, options_.limits.move);
      if (unconfirmed_.size() == before) break;
    }
    warnIfUnconfirmed();
    return answer;
  } catch (const PlayerFault&) {
    warnIfUnconfirmed();
    throw;
  }
}

void BotPlayer::warnIfUnconfirmed() {
  if (unconfirmed_.empty() || !options_.onWarning || std::exchange(hasWarned_, true)) return;
  options_.onWarning(
      fmt::format("did not confirm {}, so it may be playing rules that it does not know; see "
                  "'confirm' in docs/bots.md",
                  fmt::join(unconfirmed_, " ")));
}

Fleet BotPlayer::placeFleet() {
  const std::string_view answer = ask("place");
  try {
    if (!answer.empty()) return parseFleetLine(answer);
  } catch (const InputError&) {
    // Rejected below, with the whole line.
  }
  reject("place", answer, "ships such as 'A1-A5 C1-F1'");
}

Salvo BotPlayer::callShots(const OpponentGrid& /*grid*/, int count) {
  const std::string question = "shoot " + std::to_string(count);
  const std::string_view answer = ask(question);
  if (const auto cells = parseCellsLine(answer)) return *cells;
  reject(question, answer, count == 1 ? "a cell such as 'B7'" : "cells such as 'B7 C4'");
}

void BotPlayer::shotAnswered(const Shot& shot) { link_->tell("result " + toString(shot)); }

void BotPlayer::shotTaken(const Shot& shot) { link_->tell("incoming " + toString(shot)); }

void BotPlayer::gameOver(bool won, const Fleet& opponent) {
  link_->tellEnd(kit::trim(fmt::format("end {} {}", won ? "win" : "loss",
                                       toString(rules_.value_or(Rules{}), opponent))));
  link_->drainErrors();
  link_->flush();
}

void BotPlayer::reject(std::string_view question, std::string_view answer, std::string_view due) {
  link_->fail(Ending::ProtocolFault,
              fmt::format("it answered {} with {}, not with {}", kit::quote(question),
                          answer.empty() ? "an empty line" : kit::quote(answer), due));
}

}  // namespace battleship
