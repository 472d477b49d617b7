#include "battleship/bots/bot_check.h"

#include <fmt/format.h>

#include <array>
#include <map>
#include <set>

#include "battleship/bots/bot_trial.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

using Result = BotCheck::Result;

/// Thrown for what is only worth a warning.
class Warning : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <Quirk Kind>
void playTwice(BotTrial& trial, const Rules& rules) {
  for (const std::uint64_t seed : {1U, 2U}) trial.play(rules, seed, Kind);
}

void greet(BotTrial& trial, const Rules& /*rules*/) { trial.greet(); }

void placeOnce(BotTrial& trial, const Rules& rules) { trial.place(rules, 1); }

void playOnce(BotTrial& trial, const Rules& rules) { trial.play(rules, 1); }

void playMany(BotTrial& trial, const Rules& rules) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    trial.play(rules, seed, Quirk::None, seed <= 3 ? "density" : "random");
  }
}

void keepSilent(BotTrial& trial, const Rules& rules) {
  trial.play(rules, 1);
  const std::string unasked = trial.quit(BotLink::Input::Close).unasked;
  if (unasked.empty()) return;
  throw PlayerFault(
      Ending::ProtocolFault,
      fmt::format("it wrote {} unasked", kit::quote(kit::split(unasked, '\n').front())));
}

void quit(BotTrial& trial, const Rules& /*rules*/) {
  trial.greet();
  if (trial.quit(BotLink::Input::KeepOpen).exitedInTime) return;
  throw PlayerFault(Ending::Crash, "it was still running after 'quit', and had to be killed");
}

void followSeed(BotTrial& trial, const Rules& rules) {
  const RefereedGame first = trial.play(rules, 1);
  trial.play(rules, 2);
  const RefereedGame again = trial.play(rules, 1);
  if (first.fleets.a == again.fleets.a && first.calls.a == again.calls.a) return;
  throw Warning("one seed gave two different games, so its tournaments cannot be repeated exactly");
}

void varyFleets(BotTrial& trial, const Rules& rules) {
  std::set<std::string> fleets;
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    fleets.insert(toString(trial.place(rules, seed)));
  }
  if (fleets.size() == 1)
    throw Warning("it placed one fleet 30 times, which an opponent can learn");
}

/// Many fleets come first, since a bot that misreads a rule of placing may be lucky with a few.
void placeManyAndPlay(BotTrial& trial, const Rules& rules) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) trial.place(rules, seed);
  playTwice<Quirk::None>(trial, rules);
}

struct Rule {
  std::string_view name;
  std::string_view text;
  /// The rule without which this one would fail for the same reason.
  std::string_view needs;
  void (*test)(BotTrial&, const Rules&);
  /// Empty if any will do.
  std::string_view rules{};
};

constexpr auto kPlain = playTwice<Quirk::None>;

constexpr std::array<Rule, 21> kRules{{
    {"greeting", "answers 'battleship 1' with 'ready NAME'", "", greet},
    {"fleet", "answers 'place' with a legal fleet", "greeting", placeOnce},
    {"shots", "answers 'shoot' with a new cell on the board", "fleet", playOnce},
    {"silence", "writes nothing but its answers", "shots", keepSilent},
    {"many-games", "plays game after game in one process", "shots", playMany},
    {"early-end", "goes on after a game that ends early", "many-games", playTwice<Quirk::EarlyEnd>},
    {"no-place", "shoots without having placed", "many-games", playTwice<Quirk::NoPlace>},
    {"unknown-lines", "ignores lines that it does not know", "many-games",
     playTwice<Quirk::UnknownLines>},
    {"unknown-keys", "ignores keys that it does not know", "many-games",
     playTwice<Quirk::UnknownKeys>},
    {"no-touch", "keeps ships apart under touch=no", "many-games", kPlain, "german"},
    {"one-cell", "plays with one-cell ships and turns=again", "many-games", kPlain,
     "russian,touch=yes"},
    {"salvo", "names N different cells for 'shoot N'", "many-games", kPlain, "classic,turns=salvo"},
    {"plain-sunk", "takes 'sunk' without a length", "many-games", kPlain, "classic,announce=plain"},
    {"wide-board", "tells rows from columns", "many-games", kPlain,
     "classic,rows=7,columns=12,fleet=4+3+2"},
    {"big-board", "plays on 26x26", "many-games", playOnce, "classic,rows=26,columns=26"},
    {"corners", "lets ships meet only at corners under touch=corners", "no-touch", placeManyAndPlay,
     "german,touch=corners"},
    {"named-hits", "takes 'hit ship=3' under announce=name", "many-games", placeManyAndPlay,
     "hasbro"},
    {"long-ships", "plays with ships of up to 8 cells", "many-games", placeManyAndPlay,
     "classic,fleet=8+7+6+2"},
    {"varied", "places a legal fleet for each of many seeds", "fleet", varyFleets},
    {"seed", "plays the same game for the same seed", "many-games", followSeed},
    {"quit", "exits on 'quit'", "greeting", quit},
}};

std::string_view adviceOn(Ending reason) {
  if (reason == Ending::Timeout) return "\nEnd each answer with a newline, and flush it.";
  if (reason == Ending::ProtocolFault) {
    return "\nStandard output is for answers alone; print anything else to standard error.";
  }
  return "";
}

void tryRule(BotCheck& check, const Rule& rule, const Rules& rules, BotTrial trial) {
  try {
    rule.test(trial, rules);
  } catch (const PlayerFault& fault) {
    check.result = Result::Failed;
    check.detail = fmt::format("{}{}", kit::printable(fault.what(), 500), adviceOn(fault.reason()));
    check.transcript = trial.transcript();
  } catch (const Warning& warning) {
    check.result = Result::Warned;
    check.detail = warning.what();
  }
}

}  // namespace

std::string_view toString(Result result) {
  constexpr std::array<std::string_view, 4> kWords{"ok", "warning", "failed", "skipped"};
  return kWords[static_cast<std::size_t>(result)];
}

std::string toString(const BotCheck& check) {
  const std::string_view word = check.result == Result::Failed ? "FAILED" : toString(check.result);
  const bool isSkipped = check.result == Result::Skipped;
  std::string text =
      fmt::format("{:8} {:14} {}\n", word, check.name, isSkipped ? check.detail : check.rule);
  if (isSkipped || check.detail.empty()) return text;
  for (const auto line : kit::split(check.detail, '\n')) text += fmt::format("{:8} {}\n", "", line);
  for (const std::string& line : check.transcript) text += fmt::format("{:10} {}\n", "", line);
  return text;
}

void checkBot(const std::vector<std::string>& command, const BotCheckOptions& options,
              const std::function<void(const BotCheck&)>& onCheck) {
  // For each rule that did not pass, the failed one that is to blame.
  std::map<std::string_view, std::string_view> blame;
  for (const Rule& rule : kRules) {
    if (options.rules && !rule.rules.empty()) continue;
    const Rules rules =
        options.rules.value_or(Rules::parse(rule.rules.empty() ? "classic" : rule.rules));
    BotCheck check{std::string(rule.name), std::string(rule.text)};
    if (const auto cause = blame.find(rule.needs); cause != blame.end()) {
      check.result = Result::Skipped;
      check.detail = fmt::format("(until '{}' passes)", cause->second);
      blame[rule.name] = cause->second;
    } else {
      tryRule(check, rule, rules, BotTrial(command, options));
      if (check.result == Result::Failed) blame[rule.name] = rule.name;
    }
    onCheck(check);
  }
}

}  // namespace battleship
