#include <cstdio>
#include <nlohmann/json.hpp>

#include "battleship/app/serve.h"
#include "battleship/cli/match_options.h"
#include "battleship/cli/web_options.h"

namespace battleship::cli {
namespace {

kit::Json linksJson(const web::Links& links) {
  kit::Json object{{"link", links.shared}};
  if (!links.others.empty()) object["other_links"] = links.others;
  return object;
}

int serve(const Arguments& arguments) {
  app::ServeOptions options{.address = listeningAddressOf(arguments),
                            .password = networkOptionsOf(arguments).password,
                            .access = publicAccessOf(arguments),
                            .seed = seedOf(arguments),
                            .bots = arguments.texts("bot"),
                            .ladderRules = rulesOf(arguments, "ladder-rules")};
  if (const auto megabytes = arguments.number("disk-limit", 1, 1'000'000'000)) {
    options.diskBytes = *megabytes * 1'000'000;
  }
  app::serve(options, [&](const web::Links& links) {
    arguments.has("json") ? printJson(linksJson(links)) : app::printInvitation(links);
    std::fflush(stdout);
  });
  return kExitDone;
}

}  // namespace

Command serveCommand() {
  return {
      "serve",
      "",
      "referee matches between browsers and bots",
      "Anyone on the network can open the link, on a phone too, and play the computer or each "
      "other, watch, climb the ladder or run an evening. This machine is the referee, and "
      "knows every fleet. "
      "When it is started again, its matches go on where they were. "
      "Keep any --seed from the players, since the bots' fleets follow from it.",
      withMatchOptions({{"port", "P", "the TCP port (default: 7421; 0 for any free one)"},
                        {"bind", "ADDR", "listen on this address only (default: all)"},
                        publicUrlOption(),
                        trustedProxyOption(),
                        allowHostOption(),
                        {.name = "bot",
                         .value = "NAME=COMMAND",
                         .help = "offer an outside bot as an opponent; give it once for each bot",
                         .isRepeatable = true},
                        {"ladder-rules", "RULES", "the rules of rated matches (default: german)"},
                        {"disk-limit", "MB",
                         "refuse new matches once the data folder is this large (default: 5000)"}},
                       {"seed", "password", "json"}),
      {"battleship serve", "battleship serve --port 8080 --password sesame",
       "battleship serve --bot 'mine=python3 bot.py'",
       "battleship serve --bind 127.0.0.1 --public-url https://example.org/battleship"},
      serve};
}

}  // namespace battleship::cli
