#pragma once

#include <string>
#include <utility>
#include <vector>

struct MHD_Connection;

namespace battleship::web {

/// What comes before a request's body, as it came.
struct RequestHead {
  /// In the order in which they were sent, with their names in lower case.
  using Values = std::vector<std::pair<std::string, std::string>>;

  std::string method{};
  /// With its escapes decoded.
  std::string path{};
  std::string version{};
  Values query{};
  Values headers{};
  /// The address at the other end of the connection.
  std::string peer{};
};

[[nodiscard]] std::string peerOf(MHD_Connection* connection);
[[nodiscard]] RequestHead headOf(MHD_Connection* connection, const char* method, const char* path,
                                 const char* version);

}  // namespace battleship::web
