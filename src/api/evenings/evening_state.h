#pragma once

#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "battleship/api/environment.h"
#include "battleship/api/evenings/schedule.h"
#include "battleship/table/plan.h"
#include "battleship/table/view.h"

namespace battleship::api {

inline constexpr std::string_view kEveningFormat = "battleship-evening";
/// The viewer who organises and does not play. Players are viewers by their numbers.
inline constexpr int kOrganiser = -2;

struct EveningPlan {
  std::string title{};
  Format format = Format::RoundRobin;
  table::Setup setup{};
  /// Plays too if it has a name.
  table::Entrant organiser{};
  /// Of a Swiss. Nothing leaves them to the number of players.
  std::optional<int> rounds{};
  /// Those who come from an earlier evening.
  std::vector<table::Entrant> players{};
};

/// All that an evening is: the fold of the lines of its file.
struct EveningState {
  struct Member {
    table::Entrant entrant;
    /// Tells a bot that was asked for twice from two of a kind.
    std::string requestId{};
    std::optional<Departure> departure{};
    /// How often they have come back by themselves.
    int returns = 0;
    /// The matches that their present token opens.
    std::vector<std::string> matches{};
  };

  /// The organiser's offer of a place, or of their own role, to whoever has its code.
  struct Offer {
    /// A player, or `kOrganiser`.
    int place;
    Date until;
    bool isTaken = false;
  };

  /// Throws if the line makes no sense, or is of a later release.
  void fold(const Fields& line);

  [[nodiscard]] const Member& member(int player) const {
    return members.at(static_cast<std::size_t>(player));
  }
  [[nodiscard]] const std::string& nameOf(int player) const {
    return member(player).entrant.player.name;
  }
  /// The entrant of a player, or of `kOrganiser`.
  [[nodiscard]] const table::Entrant& holderOf(int place) const {
    return place == kOrganiser ? plan.organiser : member(place).entrant;
  }
  [[nodiscard]] std::vector<int> present() const;
  [[nodiscard]] bool isOrganiser(int viewer) const;
  [[nodiscard]] bool isOver() const { return isEnded || (schedule && schedule->isOver()); }
  /// Whether a line of that event, about that player, has had this ID.
  [[nodiscard]] bool hasHad(const std::string& event, int player, const std::string& id) const {
    return requests_.contains({event, player, id});
  }

  EveningPlan plan;
  /// Those who came and left again keep their numbers.
  std::vector<Member> members;
  /// Nothing until it has begun.
  std::optional<Schedule> schedule;
  std::uint64_t seed = 0;
  /// When it began. It is empty before that, and in files from before it was kept.
  std::string started;
  /// Whether the organiser has ended it early.
  bool isEnded = false;
  /// By the hashes of their codes, in hex.
  std::map<std::string, Offer> offers;
  /// What has been done to it besides playing, in sentences for everyone to read.
  std::vector<std::string> changes;
  /// The ID of the evening that follows it with the same people, or empty.
  std::string again;
  int lines = 0;

 private:
  void foldHeader(const Fields& header);
  /// These two are false if the event is not of their kind.
  bool foldPeople(const std::string& event, const Fields& line);
  bool foldMatches(const std::string& event, const Fields& line);
  void foldReturn(int player, bool isUndo);
  void foldHandover(const Fields& line);
  void lapseOffers(int place);
  [[nodiscard]] Member& memberAt(int player) {
    return members.at(static_cast<std::size_t>(player));
  }
  [[nodiscard]] std::string describe(std::size_t pairing) const;

  std::set<std::tuple<std::string, int, std::string>> requests_;
};

[[nodiscard]] kit::Json headerJson(const EveningPlan& plan);

}  // namespace battleship::api
