#include "battleship/wasm/engine.h"

#include <array>
#include <utility>

#include "battleship/wasm/site_routes.h"

namespace battleship::wasm {
namespace {

using std::chrono::milliseconds;

api::Date dateOf(const kit::Json& time) {
  return api::Date(milliseconds(time.get<std::int64_t>()));
}

std::int64_t millisecondsIn(api::Duration time) {
  return std::chrono::ceil<milliseconds>(time).count();
}

}  // namespace

Engine::Engine(std::uint64_t seed, FoldName foldName) : seed_(seed), foldName_(foldName) {
  restart();
}

void Engine::restart() {
  scheduler_.clear();
  streams_.clear();
  files_.opened.clear();
  // A second start must not deal the fleets of the first again.
  api::Options options{.seed = seed_++};
  // If loading a match wrote to its file, two tabs would restart each other for ever.
  options.storesClocks = false;
  // A finished match stays loaded, so that the lobby need not read it again at each look.
  options.limits.absenceInPlay = options.limits.absenceOutOfPlay = std::chrono::hours(24 * 365);
  options.warn = [this](const std::string& text) { news_.push_back({{"warning", text}}); };
  api_.emplace(api::Environment{options, scheduler_, files_, &players_, foldName_});
}

bool Engine::takeFiles(const kit::Json& files) {
  bool wasOpen = false;
  for (const kit::Json& file : files) {
    const std::string name = file.at("name");
    wasOpen |= files_.opened.contains(name);
    if (file.contains("bytes")) {
      files_.files[name] = {file.at("bytes"), dateOf(file.at("written"))};
    } else {
      files_.files.erase(name);
    }
  }
  return wasOpen;
}

void Engine::handle(const kit::Json& request) {
  const int id = request.at("id");
  const api::Request asked{.method = request.at("method"),
                           .path = request.at("path"),
                           .query = request.at("query"),
                           .headers = request.at("headers"),
                           .body = request.at("body")};
  handleInSite(*api_, files_, asked, [this, id](const api::Response& response) {
    if (response.stream) streams_[id] = response.stream;
    news_.push_back({{"id", id},
                     {"status", static_cast<unsigned>(response.status)},
                     {"body", response.body},
                     {"more", response.stream != nullptr}});
  });
}

void Engine::readStreams() {
  for (auto next = streams_.begin(); next != streams_.end();) {
    api::Stream& stream = *next->second;
    std::string events;
    std::array<char, 4096> buffer{};
    while (const std::size_t size = stream.read(buffer)) events.append(buffer.data(), size);
    if (!events.empty() || stream.isEnded()) {
      news_.push_back({{"id", next->first}, {"events", events}, {"more", !stream.isEnded()}});
    }
    next = stream.isEnded() ? streams_.erase(next) : std::next(next);
  }
}

kit::Json Engine::takeChanges() {
  kit::Json changes = kit::Json::array();
  for (const std::string& name : std::exchange(files_.changed, {})) {
    changes.push_back({{"name", name}});
    const auto file = files_.files.find(name);
    if (file == files_.files.end()) continue;
    changes.back()["bytes"] = file->second.bytes;
    changes.back()["written"] = millisecondsIn(file->second.written.time_since_epoch());
  }
  return changes;
}

std::string Engine::step(std::string_view message) {
  const kit::Json input = kit::reparseJson(message);
  scheduler_.setDate(dateOf(input.at("now")));
  if (input.contains("files")) {
    const bool restarts = takeFiles(input.at("files")) || input.at("restart");
    if (restarts) restart();
    return kit::compact({{"restarted", restarts}});
  }
  for (const kit::Json& request : input.at("requests")) handle(request);
  for (const int id : input.at("closed")) streams_.erase(id);
  do {
    readStreams();
  } while (news_.empty() && files_.changed.empty() && scheduler_.runNext());
  return kit::compact({{"files", takeChanges()},
                       {"news", std::exchange(news_, {})},
                       {"wait", millisecondsIn(scheduler_.untilNext().value_or(api::Duration{}))}});
}

}  // namespace battleship::wasm
