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
  /// Names that browsers may use for this machine, besides its own.
  std::vector<std::string> hostNames{};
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
void reportServing(const std::string& link);

/// Referees matches between browsers and bots until Ctrl-C or SIGTERM. `ready` gets the link.
void serve(const ServeOptions& options, const std::function<void(const std::string&)>& ready);
/// Prints the link for people, with its QR code on a terminal.
void printInvitation(const std::string& link);

}  // namespace battleship::app
