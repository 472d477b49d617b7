#include "battleship/wasm/site_routes.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "battleship/analysis/json.h"
#include "battleship/core/errors.h"
#include "battleship/html/pages.h"
#include "battleship/record/log_json.h"

namespace battleship::wasm {
namespace {

// A server lists the matches that are in use, but here a match may rest for weeks.
void loadLatestMatches(api::Api& api, BrowserFiles& files) {
  std::vector<std::pair<api::Date, std::string>> latest;
  for (const std::string& name : files.namesIn("web/matches")) {
    latest.emplace_back(files.files["web/matches/" + name].written, name.substr(0, name.find('.')));
  }
  std::sort(latest.begin(), latest.end());
  for (const auto& match : std::span(latest).last(std::min(latest.size(), kMatchesListed))) {
    api.environment.attempt([&] { std::ignore = api.directory.match(match.second, ""); });
  }
}

// A match that is loaded runs its clock and its bot, and a look at the lobby must do neither.
void listMatches(api::Api& api, BrowserFiles& files, const api::Request& request,
                 const api::Reply& reply) {
  const auto inUse = api.directory.matches();
  loadLatestMatches(api, files);
  api.handle(request, reply);
  for (const auto& match : api.directory.matches()) {
    const bool wasInUse = std::find(inUse.begin(), inUse.end(), match) != inUse.end();
    if (!wasInUse && !match->isOver()) api.directory.unload(*match);
  }
}

// The body is the log itself. Rating the shots takes seconds, so it is asked for apart.
std::string openedLog(const api::Request& request) {
  const Replay replay = readAt("the file cannot be opened", [&] {
    if (request.body.size() > kit::kMaxJournalBytes) {
      throw InputError(fmt::format("a log has at most {} bytes", kit::kMaxJournalBytes));
    }
    return Replay(parseMatchLog(kit::parseJournal(request.body)));
  });
  const std::string review =
      request.query.contains("rated")
          ? html::reviewForPage(replay, reviewMatch(replay.rules(), replay.moves()))
          : reviewJson(replay, {});
  return kit::compact({{"title", replay.title()},
                       {"verified", replay.verification().verified()},
                       {"verdict", verdictText(replay)},
                       {"review", kit::reparseJson(review)}});
}

}  // namespace

void handleInSite(api::Api& api, BrowserFiles& files, const api::Request& request,
                  const api::Reply& reply) {
  if (request.path == "/api/replay") {
    return api.answering(reply, [&] { reply({.body = openedLog(request)}); });
  }
  if (request.path == "/api/server") {
    return api.handle(request, [reply](api::Response response) {
      kit::Json server = kit::reparseJson(response.body);
      server["standalone"] = true;
      response.body = kit::compact(server);
      reply(std::move(response));
    });
  }
  if (request.method == "GET" && request.path == "/api/matches") {
    return listMatches(api, files, request, reply);
  }
  api.handle(request, reply);
}

}  // namespace battleship::wasm
