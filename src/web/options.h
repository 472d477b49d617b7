#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "battleship/api/environment.h"

namespace battleship::web {

inline constexpr std::uint16_t kDefaultPort = 7421;
/// The names of the logs that `serve` writes have this in them.
inline constexpr std::string_view kLogLabel = "web";

struct Options {
  /// Where to listen; empty for everywhere.
  std::string address{};
  std::uint16_t port = kDefaultPort;
  /// The address to put in links when listening everywhere.
  std::string lanAddress = "127.0.0.1";
  /// Names to answer to, besides addresses and this machine's own names.
  std::vector<std::string> hostNames{};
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
