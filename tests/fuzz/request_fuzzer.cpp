#include "api/memory_server.h"
#include "battleship/store/ladder_tables.h"
#include "fuzz/fuzzer.h"
#include "kit/text/text.h"

using namespace battleship;
using namespace battleship::test;

namespace {

// METHOD PATH[?KEY=VALUE] [<tab> TOKEN'S DIGIT [<tab> BODY [<tab> HEADER=VALUE]]]. A `*` in the
// path is the ID of what the token `aaa...` creates.
api::Request requestOn(std::string_view line) {
  auto parts = kit::split(line, '\t');
  parts.resize(4);
  const auto cut = [](std::string_view text, char at) {
    const std::size_t place = std::min(text.find(at), text.size());
    return std::pair(std::string(text.substr(0, place)),
                     std::string(text.substr(std::min(place + 1, text.size()))));
  };
  const auto [method, target] = cut(parts[0], ' ');
  auto [path, query] = cut(target, '?');
  if (const std::size_t star = path.find('*'); star != std::string::npos) {
    path.replace(star, 1, api::Token::idFor(tokenOf('a')));
  }
  api::Request request{
      method, path, {cut(query, '=')}, {cut(parts[3], '=')}, std::string(parts[2])};
  request.headers.emplace("host", "localhost");
  if (!parts[1].empty()) request.headers.emplace("authorization", "Bearer " + tokenOf(parts[1][0]));
  return request;
}

std::string versionsOn(MemoryServer& server) {
  std::string all;
  for (const auto& match : server.routes().directory.matches())
    all += std::to_string(match->table().version()) + ' ';
  for (const auto& evening : server.routes().directory.evenings()) {
    all += std::to_string(evening->version()) + ' ';
  }
  return all;
}

}  // namespace

// A request on each line, to a new server.
void fuzz(std::string_view input) {
  store::Database database = store::Database::inMemory("");
  const auto ladder = store::ladderIn(database);
  MemoryServer server({}, ladder.get());
  auto lines = kit::split(input, '\n');
  lines.resize(std::min<std::size_t>(lines.size(), 30));
  for (const auto line : lines) {
    const std::string before = versionsOn(server);
    std::optional<api::Response> response;
    server.routes().handle(requestOn(line), [&](api::Response given) {
      expect(!response, "a request has one response");
      response = std::move(given);
    });
    const bool isRefused = response && response->status >= api::Status::BadRequest;
    expect(!isRefused || versionsOn(server) == before, "a refusal changes nothing");
    server.runUntil([&] { return response.has_value(); });
    expect(response->status != api::Status::Unavailable, "no request is the server's fault");
    if (response->type != "application/json" || response->status == api::Status::NoContent)
      continue;
    expect(kit::Json::accept(response->body), "the response is JSON");
    expect(
        response->body.starts_with("{\"error\":") == (response->status >= api::Status::BadRequest),
        "a failure names its cause");
  }
}
