#pragma once

#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "battleship/api/api.h"
#include "battleship/wasm/browser_players.h"

namespace battleship::wasm {

/// The routes as a web worker runs them: a function from one JSON message to another, which
/// page/site/messages.d.ts describes. The worker brings the time and the stored files. It stores
/// the files that a step has changed before it lets the page hear of anything else in that step.
class Engine {
 public:
  /// `seed` is that of the bots.
  Engine(std::uint64_t seed, FoldName foldName);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine() { scheduler_.clear(); }

  /// A message brings either files or requests. After the requests, it runs the tasks that are due
  /// until there is something to store or to say. So the answer to a shot leaves before the bot
  /// begins to think.
  [[nodiscard]] std::string step(std::string_view message);

 private:
  /// Takes the files as they are in the browser's storage. True if the routes had one of them open.
  bool takeFiles(const kit::Json& files);
  void restart();
  void handle(const kit::Json& request);
  void readStreams();
  [[nodiscard]] kit::Json takeChanges();

  std::uint64_t seed_;
  FoldName foldName_;
  api::ManualScheduler scheduler_{{}};
  BrowserFiles files_{scheduler_};
  BrowserPlayers players_{files_, foldName_};
  std::optional<api::Api> api_;
  /// By the IDs of their requests.
  std::map<int, std::shared_ptr<api::Stream>> streams_;
  /// Answers, events and warnings, in the order in which they came.
  std::vector<kit::Json> news_;
};

}  // namespace battleship::wasm
