#pragma once

#include <functional>
#include <vector>

#include "battleship/net/address.h"
#include "battleship/web/options.h"

namespace battleship::app {

struct ServeOptions {
  /// Where to listen; empty for everywhere.
  net::Address address{};
  /// If empty, `BATTLESHIP_PASSWORD` stands in.
  std::string password{};
  web::PublicAccess access{};
  std::optional<std::uint64_t> seed{};
  /// New matches are refused once the data folder holds this much.
  std::optional<std::uint64_t> diskBytes{};
  /// Outside bots that can be played against, each as `NAME=COMMAND`.
  std::vector<std::string> bots{};
  Rules ladderRules{};
};

/// What `serve` and a terminal host's server have in common.
[[nodiscard]] web::Options webOptions(const ServeOptions& options);
/// Tells scripts, on standard error, that the server is ready.
void reportServing(const web::Links& links);

/// Referees matches between browsers and bots until Ctrl-C or SIGTERM. `ready` gets the links.
void serve(const ServeOptions& options, const std::function<void(const web::Links&)>& ready);
/// Prints the link for people, with its QR code on a terminal.
void printInvitation(const web::Links& links);

}  // namespace battleship::app
