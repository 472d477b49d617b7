#pragma once

#include <functional>

#include "battleship/api/message.h"
#include "battleship/web/http/request_head.h"
#include "battleship/web/public_access.h"

namespace battleship::web {

/// Undoes what a proxy in front does to a request, so that the routes need not know of one.
class Proxy {
 public:
  using Warn = std::function<void(const std::string&)>;

  Proxy(const PublicAccess& access, Warn warn);

  /// Whether `peer` is a trusted proxy, whose connections carry the requests of many visitors.
  [[nodiscard]] bool isAt(std::string_view peer) const;
  /// It has the visitor's address, no public path, and nothing but a token as its `authorization`.
  [[nodiscard]] api::Request requestFor(const RequestHead& head);

 private:
  [[nodiscard]] std::string ownPath(std::string_view path) const;
  [[nodiscard]] std::string visitorOf(const RequestHead& head, const api::TextMap& headers);

  std::vector<Subnet> trusted_;
  /// With its escapes decoded, as those of a request are.
  std::string publicPath_;
  Warn warn_;
  bool hasWarned_ = false;
};

}  // namespace battleship::web
