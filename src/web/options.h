#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "battleship/api/environment.h"
#include "battleship/web/public_access.h"

namespace battleship::web {

inline constexpr std::uint16_t kDefaultPort = 7421;
/// The names of the logs that `serve` writes have this in them.
inline constexpr std::string_view kLogLabel = "web";

/// Where a server can be reached. Each link ends in a slash.
struct Links {
  /// `http://ADDRESS:PORT/`, as others on the network would type it.
  std::string local;
  /// The one to give to others: the public URL if there is one, and otherwise `local`.
  std::string shared;
  /// Those of the machine's other networks, unless there is a public URL.
  std::vector<std::string> others{};
};

struct Options {
  /// Where to listen; empty for everywhere.
  std::string address{};
  std::uint16_t port = kDefaultPort;
  /// The addresses to put in links when listening everywhere: at least one, and the best first.
  std::vector<std::string> lanAddresses{"127.0.0.1"};
  PublicAccess access{};
  std::string password{};
  /// If set, the password is the one that this was made from, by `passwordVerifier`.
  std::string passwordVerifier{};
  /// The logs go here, and the server's own files in `web/` below it.
  std::filesystem::path folder{};
  /// Null on a terminal host's server.
  std::shared_ptr<api::Players> players{};
  api::Options routes{};
};

}  // namespace battleship::web
