#include "battleship/bots/bot_player.h"

#include <fmt/format.h>

#include <utility>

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
    try {
      link_ = std::make_unique<BotLink>(command_, options_);
    } catch (const InputError& error) {
      throw PlayerFault(Ending::Crash, error.what());
    }
  }
  link_->fillBank(options_.limits.bank.value_or(kDefaultTimeBank));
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
  rules_ = rules;
}

void BotPlayer::checkIdleMemory() {
  try {
    link_->checkMemory();
  } catch (const PlayerFault& fault) {
    idleFault_.emplace(fault.reason(), fault.what() + std::string(" after its last game"));
  }
}

Fleet BotPlayer::placeFleet() {
  const std::string_view answer = link_->ask("place", options_.limits.move);
  try {
    if (!answer.empty()) return parseFleetLine(answer);
  } catch (const InputError&) {
    // Rejected below, with the whole line.
  }
  reject("place", answer, "ships such as 'A1-A5 C1-F1'");
}

Salvo BotPlayer::callShots(const OpponentGrid& /*grid*/, int count) {
  const std::string question = "shoot " + std::to_string(count);
  const std::string_view answer = link_->ask(question, options_.limits.move);
  if (const auto cells = parseCellsLine(answer)) return *cells;
  reject(question, answer, count == 1 ? "a cell such as 'B7'" : "cells such as 'B7 C4'");
}

void BotPlayer::shotAnswered(const Shot& shot) { link_->tell("result " + toString(shot)); }

void BotPlayer::shotTaken(const Shot& shot) { link_->tell("incoming " + toString(shot)); }

void BotPlayer::gameOver(bool won, const Fleet& opponent) {
  link_->tellEnd(
      kit::trim(fmt::format("end {} {}", won ? "win" : "loss", toString(rules_, opponent))));
  link_->drainErrors();
  link_->flush();
}

void BotPlayer::reject(std::string_view question, std::string_view answer, std::string_view due) {
  link_->fail(Ending::ProtocolFault,
              fmt::format("it answered {} with {}, not with {}", kit::quote(question),
                          answer.empty() ? "an empty line" : kit::quote(answer), due));
}

}  // namespace battleship
