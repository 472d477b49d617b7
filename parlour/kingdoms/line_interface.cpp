#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <cstdio>

#include "kit/environment.h"
#include "kit/errors.h"
#include "kit/terminal/line_input.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"
#include "parlour/kingdoms/command.h"
#include "parlour/kingdoms/controls.h"
#include "parlour/kingdoms/narration.h"

namespace parlour::kingdoms {
namespace {

void say(std::string_view text) {
  for (const std::string_view paragraph : kit::split(text, '\n')) {
    fmt::print("{}\n", fmt::join(kit::wrapped(paragraph, 79), "\n"));
  }
}

void printTable(const View& view) {
  fmt::print("\n{}\n", kTableHeading);
  for (Seat seat = 0; seat < view.players.size(); ++seat) fmt::print("{}\n", rowOf(view, seat));
}

/// Each phase is named in the margin, where it begins.
void printEvents(const View& view, std::size_t& told) {
  for (; told < view.events.size(); ++told) {
    const Event& event = view.events[told];
    const bool begins = told == 0 || event.phase != view.events[told - 1].phase;
    fmt::print("{}{:9} {}\n", event.type == Event::Type::Turn ? "\n" : "",
               begins ? nameOf(event.phase) : "", narrate(view, event));
  }
}

Outcome ask(Controls& controls) {
  say(controls.prompt());
  for (const Choice& choice : controls.choices()) {
    const std::string text = fmt::format("{:18} {}", choice.label, choice.help);
    if (!choice.key.empty()) fmt::print("{:>4}  {}\n", choice.key, kit::trim(text));
  }
  fmt::print("> ");
  std::fflush(stdout);
  try {
    kit::LineInput input(STDIN_FILENO);
    if (!input.isTerminal()) fmt::print("\n");
    return controls.enter(input.next().value_or("quit"));
  } catch (const kit::InputError& error) {
    say(kit::sentence(error.what()));
    return Outcome::AskAgain;
  }
}

}  // namespace

void playByLines(Session& session, const std::string& notice, const std::function<void()>& save) {
  Controls controls(session);
  const View& view = controls.view();
  say(fmt::format("{}.{}", kTitle, session.hasPeople() ? " Type ? for the rules, or quit." : ""));
  if (!notice.empty()) say(notice);
  printTable(view);
  std::size_t told = 0;
  std::vector<std::size_t> toldTo(view.players.size());
  for (Outcome outcome = Outcome::Moved; outcome != Outcome::Quit; outcome = ask(controls)) {
    if (outcome == Outcome::Rules) say(rulesText());
    if (outcome != Outcome::Moved) continue;
    controls.advance(true);
    save();
    const Seat awaited = session.awaited();
    if (awaited != kNobody && told > 0 && isatty(STDOUT_FILENO) == 1 && !kit::terminalIsDumb()) {
      fmt::print("\033[H\033[2J\033[3J");  // The last hand goes, from the scrollback too.
      told = toldTo[awaited];
    }
    printEvents(view, told);
    if (awaited != kNobody) continue;
    if (view.isOver || view.question.type == Step::Type::Play) printTable(view);
    say(statusOf(view));
    if (view.isOver) return;
    toldTo[view.seat] = told;
  }
}

}  // namespace parlour::kingdoms
