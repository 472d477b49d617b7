#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <set>

#include "battleship/api/api.h"
#include "battleship/api/memory_environment.h"
#include "battleship/record/log_json.h"

namespace battleship::test {

inline constexpr const char* kSmall = "classic,rows=3,columns=3,fleet=2+1";
inline constexpr const char* kSmallFleet = "A1-A2 C3-C3";

/// A POST if it has a body.
inline api::Request requestFor(const std::string& route, const std::string& token,
                               const kit::Json& body, const std::string& address = "10.0.0.1") {
  api::Request request{.method = body.is_null() ? "GET" : "POST",
                       .path = "/api/" + route,
                       .headers = {{"host", "localhost"}},
                       .body = body.dump(),
                       .address = address};
  if (!token.empty()) request.headers["authorization"] = "Bearer " + token;
  return request;
}

/// Players in a map. A bot remembers a series from its logs, and nobody has statistics.
class MemoryPlayers : public api::Players {
 public:
  explicit MemoryPlayers(api::Storage* storage = nullptr) : storage_(storage) {}

  std::optional<std::string> nameOf(const std::string& id, const kit::Digest& /*key*/) override {
    return names_.contains(id) ? std::optional(names_[id]) : std::nullopt;
  }
  void add(const std::string& id, const kit::Digest& /*key*/, const std::string& name) override {
    names_.emplace(id, name);
  }
  void rename(const std::string& id, const std::string& name) override { names_[id] = name; }
  Memory memoryOf(const api::Remembered& who) override {
    std::vector<PastGame> games;
    for (const std::string& log : who.logs) {
      if (forgotten_.contains(log) || !storage_->stampOf(log)) continue;
      const MatchRecord record = parseMatchLog(kit::parseJournal(storage_->read(log))).record;
      if (record.end()) games.push_back(gameAgainst(record, who.side));
    }
    return {[games](const Rules&) { return games; }};
  }
  void forget(const api::Remembered& who) override {
    forgotten_.insert(who.logs.begin(), who.logs.end());
  }
  api::StatsDraft statistics(const std::string& /*id*/, const std::string& /*name*/,
                             const api::Checkpoint& /*checkpoint*/) override {
    return {.json = [] { return "{}"; }};
  }
  LadderStore* ladder() override { return ladderStore; }

  LadderStore* ladderStore = nullptr;

 private:
  api::Storage* storage_;
  std::map<std::string, std::string> names_;
  std::set<std::string> forgotten_;
};

/// Asks the routes with no socket, on the caller's thread.
class TestServer {
 public:
  virtual ~TestServer() = default;

  [[nodiscard]] virtual api::Api& routes() = 0;
  virtual void runUntil(const std::function<bool()>& isDone) = 0;

  api::Response ask(const api::Request& request) {
    std::optional<api::Response> response;
    routes().handle(request, [&](api::Response given) { response = std::move(given); });
    runUntil([&] { return response.has_value(); });
    return *response;
  }

  api::Response ask(const std::string& route, const std::string& token = "",
                    const kit::Json& body = {}) {
    return ask(requestFor(route, token, body));
  }

  kit::Json json(const std::string& route, const std::string& token = "",
                 const kit::Json& body = {}) {
    return kit::parseJson(ask(route, token, body).body);
  }
};

/// The routes with no thread, file or clock either. Time passes only in `wait`, and in `runUntil`
/// if there is nothing to do at once.
class MemoryServer final : public TestServer {
 public:
  explicit MemoryServer(const api::Limits& limits = {}, LadderStore* ladder = nullptr) {
    players_.ladderStore = ladder;
    restart({.limits = limits});
  }
  ~MemoryServer() override { scheduler.clear(); }

  /// Stops as a killed process does, and after `downtime` starts again on the same files.
  void restart(const api::Options& options = {}, api::Duration downtime = {}) {
    scheduler.clear();
    api_.reset();
    scheduler.advance(downtime);
    api_.emplace(api::Environment{options, scheduler, storage, &players_, kit::toLower});
  }

  [[nodiscard]] api::Api& routes() override { return *api_; }
  void runUntil(const std::function<bool()>& isDone) override {
    for (scheduler.advance(); !isDone();) wait(std::chrono::milliseconds(100));
  }
  void wait(api::Duration time) { scheduler.advance(time); }

  api::ManualScheduler scheduler{api::Date(std::chrono::hours(500'000))};
  api::MemoryStorage storage{scheduler};

 private:
  MemoryPlayers players_{&storage};
  std::optional<api::Api> api_;
};

/// A token whose digits are all the same.
inline std::string tokenOf(char digit) { return std::string().append(32, digit); }

/// The route of the match that `token` creates.
inline std::string matchOf(const std::string& token) {
  return "matches/" + api::Token::idFor(token);
}

inline std::string readAll(api::Stream& stream) {
  std::string bytes(1 << 17, ' ');
  bytes.resize(stream.read(bytes));
  return bytes;
}

}  // namespace battleship::test
