#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "battleship/analysis/ladder_store.h"
#include "battleship/analysis/memory.h"
#include "battleship/api/limits.h"
#include "battleship/api/message.h"
#include "kit/data/crypto.h"
#include "kit/data/json.h"

// All that the routes need from outside. `web` gives them threads, a disk and a database, and the
// tests give them none of those.

namespace battleship::api {

using Time = std::chrono::steady_clock::time_point;
using Duration = Time::duration;
using Date = std::chrono::system_clock::time_point;
using Task = std::function<void()>;

/// The workers for one kind of slow job. worker_pools.h lists them.
struct Pool {
  std::size_t threads;
  /// Jobs that keep a processor busy yield to the loop. Those that wait for something do not.
  bool isLowPriority = true;
};

/// The time, and the loop: the one thread that all of the routes' state belongs to. That state
/// needs no locks, and so no task on the loop may take long.
class Scheduler {
 public:
  /// A job must not throw. It returns what the loop is to do with its result.
  using Job = std::function<Task()>;

  virtual ~Scheduler() = default;

  [[nodiscard]] virtual Time now() const = 0;
  [[nodiscard]] virtual Date date() const = 0;
  /// Runs `task` on the loop, and never before this returns.
  virtual void post(Task task, Duration delay) = 0;
  /// Runs `job` in the background. The job is destroyed on the loop, so it may hold the loop's
  /// state.
  virtual void run(const Pool& pool, Job job) = 0;
  /// A long job asks this now and then, and gives up if it is true.
  [[nodiscard]] virtual bool isStopping() const = 0;
};

/// Files that only grow, named by their paths below the data folder. A failure to read or write is
/// a `std::runtime_error`.
class Storage {
 public:
  struct Stamp {
    std::size_t size = 0;
    Date written{};

    bool operator==(const Stamp&) const = default;
  };

  struct Change {
    std::string name;
    /// False for a file that has been removed.
    bool syncsData = true;
    bool syncsName = true;
  };

  /// Appends all of the bytes, or none. The file is locked against other servers while it exists.
  using Writer = std::function<void(std::string_view bytes)>;
  /// Gets the cause of a failure, or an empty text.
  using Done = std::function<void(const std::string& failure)>;

  virtual ~Storage() = default;

  /// Nothing if there is no such file.
  [[nodiscard]] virtual std::optional<Stamp> stampOf(const std::string& name) = 0;
  /// The names of the files in a folder, without the folder's.
  [[nodiscard]] virtual std::vector<std::string> list(const std::string& folder) = 0;
  [[nodiscard]] virtual std::string read(const std::string& name) = 0;
  [[nodiscard]] virtual Writer open(const std::string& name, bool isNew) = 0;
  /// Cuts a file back to `size`, and removes it if that is 0.
  virtual void cut(const std::string& name, std::size_t size) = 0;
  /// Sets the time when it was written to now, if it can.
  virtual void touch(const std::string& name) = 0;
  /// Calls `done` on the loop, once the changes would outlive a power cut.
  virtual void sync(std::vector<Change> changes, Done done) = 0;
  /// A name for a match's log that no file has.
  [[nodiscard]] virtual std::string newLogName() = 0;

  [[nodiscard]] virtual bool isLocked(const std::string& /*name*/) { return false; }
  /// Throws `Refusal` if it is too full for anything new to begin.
  virtual void requireRoom() {}
  /// The file as a warning should name it.
  [[nodiscard]] virtual std::string describe(const std::string& name) const { return name; }
};

/// Whom a bot that learns remembers: a player, or for a guest one side of one series.
struct Remembered {
  /// Empty for a guest.
  std::string player{};
  std::vector<std::string> logs{};
  Side side = Side::A;
};

/// A long job calls this now and then, and it throws to stop the job.
using Checkpoint = std::function<void()>;

/// A player's statistics, but for the reviews that are yet to be worked out.
struct StatsDraft {
  struct DueReview {
    Rules rules;
    std::function<void(const Checkpoint&)> run;
  };

  std::vector<DueReview> reviews{};
  /// Called when all of those have run.
  std::function<std::string()> json{};
};

/// The players and their histories. `nameOf` and `memoryOf` are called on the loop, and must not
/// wait. The others are called in jobs.
class Players {
 public:
  virtual ~Players() = default;

  /// Nothing unless there is such a player, and `keyHash` is the hash of their key.
  [[nodiscard]] virtual std::optional<std::string> nameOf(const std::string& id,
                                                          const kit::Digest& keyHash) = 0;
  /// A player who exists already stays as they are.
  virtual void add(const std::string& id, const kit::Digest& keyHash, const std::string& name) = 0;
  virtual void rename(const std::string& id, const std::string& name) = 0;
  [[nodiscard]] virtual Memory memoryOf(const Remembered& who) = 0;
  virtual void forget(const Remembered& who) = 0;
  [[nodiscard]] virtual StatsDraft statistics(const std::string& id, const std::string& name,
                                              const Checkpoint& checkpoint) = 0;
  /// Null where there is no ladder, as in a browser.
  [[nodiscard]] virtual LadderStore* ladder() { return nullptr; }
};

/// What the operator chooses.
struct Options {
  /// The seed of the bots and the evenings' draws. Tokens never come from it.
  std::uint64_t seed = 0;
  Limits limits{};
  Rules ladderRules{};
  /// A terminal host's server has one match, and nothing can be created there.
  bool isHosted = false;
  /// If not, a turn's clock starts afresh when its match is loaded, and loading writes nothing.
  bool storesClocks = true;
  /// What starts each outside bot, by the bot's name. The routes never see a command.
  std::map<std::string, std::function<std::unique_ptr<Player>()>> outsideBots{};
  /// Tells the operator of a fault that is no caller's, such as a full disk.
  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

struct Environment : Options {
  Scheduler& scheduler;
  Storage& storage;
  /// Null on a terminal host's server.
  Players* players;
  /// The form in which names are compared. It is empty for a name that shows nothing.
  std::function<std::string(std::string_view)> foldName;
  /// Throws `Refusal` unless the request has the password. It is unset if there is none.
  std::function<void(const Request&)> requirePassword{};
  /// The `link` by which others reach a path of the page, and its `qr`. It is unset if they cannot.
  std::function<kit::Json(const Request&, const std::string& path)> invitation{};

  /// Runs work that no caller waits for, and warns if it fails.
  void attempt(const Task& task) const {
    try {
      task();
    } catch (const std::exception& error) {
      warn(error.what());
    }
  }
};

}  // namespace battleship::api
