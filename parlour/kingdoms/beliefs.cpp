#include <algorithm>
#include <map>
#include <utility>

#include "parlour/kingdoms/bot.h"

namespace parlour::kingdoms {
namespace {

/// By the role of the one who acts, then by that of the other.
using Likelihood = std::array<std::array<double, 4>, 4>;

// Rough judgements, of which only the ratios matter. The lord's role is known, so what is done to
// him says most; any other player may be harmed by mistake.
constexpr Likelihood kHarm{{{1.00, 0.6, 1.2, 1.0},    // The lord.
                            {0.02, 0.4, 1.3, 0.9},    // A loyalist.
                            {2.00, 1.0, 0.3, 0.8},    // A rebel.
                            {0.30, 2.2, 0.7, 1.0}}};  // The spy.
constexpr Likelihood kHelp{{{1.00, 1.5, 0.4, 1.0},    //
                            {2.00, 1.5, 0.2, 0.8},
                            {0.02, 0.2, 1.5, 0.4},
                            {1.20, 0.3, 0.3, 1.0}}};

/// More deeds of a kind add nothing: they are not independent, and the product must not underflow.
constexpr int kMostDeeds = 4;

struct Deeds {
  int harms = 0;
  int helps = 0;
};

/// By who did them, and to whom.
std::map<std::pair<Seat, Seat>, Deeds> deedsIn(const std::vector<Event>& events) {
  std::map<std::pair<Seat, Seat>, Deeds> deeds;
  const auto note = [&](Seat actor, Seat other, int Deeds::*kind) {
    int& count = deeds[{actor, other}].*kind;
    count = std::min(count + 1, kMostDeeds);
  };
  Event::Type previous = Event::Type::Turn;
  for (const Event& event : events) {
    const bool isChosen = std::exchange(previous, event.type) == Event::Type::Played;
    if (event.other == kNobody) continue;
    const Kind kind = event.card.kind;
    switch (event.type) {
      case Event::Type::Played:
        if (kind == Kind::Dismantle) break;  // It depends on what is removed.
        note(event.seat, event.other, kind == Kind::Peach ? &Deeds::helps : &Deeds::harms);
        break;
      case Event::Type::Dismantled:
        if (!isChosen) break;  // Self-defence.
        note(event.seat, event.other, event.amount == 1 ? &Deeds::helps : &Deeds::harms);
        break;
      case Event::Type::Alienation:
        note(event.seat, static_cast<Seat>(event.amount), &Deeds::harms);
        break;
      case Event::Type::Entourage:
      case Event::Type::Benevolence:
      case Event::Type::Rescue: note(event.seat, event.other, &Deeds::helps); break;
      default: break;
    }
  }
  return deeds;
}

/// How well each pair of roles explains all that `actor` did to `other`.
struct Evidence {
  Seat actor;
  Seat other;
  Likelihood likelihood{};
};

std::vector<Evidence> evidenceIn(const std::vector<Event>& events) {
  std::vector<Evidence> evidence;
  for (const auto& [pair, done] : deedsIn(events)) {
    evidence.push_back({pair.first, pair.second});
    for (std::size_t actor = 0; actor < kRoleNames.size(); ++actor) {
      for (std::size_t other = 0; other < kRoleNames.size(); ++other) {
        double& weight = evidence.back().likelihood[actor][other] = 1;
        for (int harm = 0; harm < done.harms; ++harm) weight *= kHarm[actor][other];
        for (int help = 0; help < done.helps; ++help) weight *= kHelp[actor][other];
      }
    }
  }
  return evidence;
}

}  // namespace

std::vector<ByRole> inferRoles(const View& view) {
  const std::size_t seats = view.players.size();
  std::vector<Role> hidden = rolesFor(seats);
  for (const SeenPlayer& player : view.players) {
    if (player.role) hidden.erase(std::ranges::find(hidden, *player.role));
  }
  const std::vector<Evidence> evidence = evidenceIn(view.events);
  std::vector<ByRole> beliefs(seats);
  std::array<std::size_t, kMostPlayers> roles{};
  double total = 0;
  do {
    for (Seat seat = 0, next = 0; seat < seats; ++seat) {
      const std::optional<Role>& known = view.players[seat].role;
      roles[seat] = static_cast<std::size_t>(known ? *known : hidden[next++]);
    }
    double weight = 1;
    for (const auto& [actor, other, likelihood] : evidence) {
      weight *= likelihood[roles[actor]][roles[other]];
    }
    for (Seat seat = 0; seat < seats; ++seat) beliefs[seat][roles[seat]] += weight;
    total += weight;
  } while (std::next_permutation(hidden.begin(), hidden.end()));
  for (ByRole& belief : beliefs) {
    for (double& chance : belief) chance /= total;
  }
  return beliefs;
}

}  // namespace parlour::kingdoms
