#pragma once

#include <atomic>
#include <optional>
#include <thread>

#include "battleship/seat/game.h"
#include "battleship/web/matches/series.h"
#include "battleship/web/server.h"

namespace battleship::web {

class Table;

/// The game of a host at the terminal, who is side A. It is the `lobby`'s game if a guest joins
/// that first, and browsers may then watch; or else that of a table whose other seat a browser has.
class HostGame final : public Game {
 public:
  /// A game that waits for a guest by some other way.
  struct Lobby {
    Game& game;
    /// Closes it, unless it has its guest.
    std::function<bool()> closeIfUnseated;
  };

  struct Host {
    bool staysForRematch = false;
    /// How long the browser may stay away from a match. Unset for ever.
    std::optional<std::chrono::seconds> patience{};
  };

  HostGame(const Options& options, Host host, TablePlan plan, Lobby lobby);
  /// Goes on with the table in `file`.
  HostGame(const Options& options, Host host, const std::filesystem::path& file);
  /// Serves on for a few seconds after a match, so that every viewer gets its end and its review.
  ~HostGame() override;

  [[nodiscard]] const std::string& link() const { return server_.link(); }

  void place(Side side, const Fleet& fleet) override;
  void fire(Side side, const Salvo& cells) override;
  void forfeit(Side side, Ending reason) override;
  void useHint(Side side) override;
  void say(Side side, std::string_view text) override;
  void offerRematch(Side side) override;
  void leave() override;

 private:
  void open(Hall& hall, const std::filesystem::path& file, const std::optional<TablePlan>& plan);
  /// `move` takes a `Game` or a `Table`.
  void act(Side side, const auto& move);
  /// Runs `change` on the server's thread, and waits for the disk. False if it was taken back.
  [[nodiscard]] bool changeTable(const Task& change);
  void followLobby();
  void showLobby();
  void showTable();
  void show(GameState next);
  void watchForAbsence();

  // Only the server's thread changes these.
  Host host_;
  std::optional<Lobby> lobby_;
  Table* table_ = nullptr;
  std::atomic<bool> isAtTable_ = false;
  std::uint64_t messagesShown_ = 0;
  std::optional<Clock::time_point> endedAt_;

  Server server_;
  std::thread follower_;
};

struct HostedTable {
  std::filesystem::path file;
  Hosting hosting;
};

/// The terminal host's table whose latest match is in `log`. Throws `InputError` if there is none.
[[nodiscard]] HostedTable findHostedTable(const std::filesystem::path& folder,
                                          const std::filesystem::path& log);

}  // namespace battleship::web
