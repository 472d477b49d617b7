#pragma once

#include <map>
#include <set>

#include "battleship/web/http/message.h"
#include "battleship/web/options.h"
#include "kit/files/crypto.h"
#include "kit/rate_limit.h"

namespace battleship::web {

/// Who may ask at all. Each check throws `Refusal`.
class Gate {
 public:
  explicit Gate(const Options& options);

  /// A foreign page reaches a server on its visitor's network in two ways: by its own name, made to
  /// point here, which shows in `Host`; or by our address, which shows in `Origin`.
  void requireOwnPage(const Request& request) const;
  void requirePassword(const Request& request);
  /// Counts one new match or evening.
  void requireCreationAllowed(const Request& request);

 private:
  using Rates = std::map<std::string, kit::RateLimit>;

  [[nodiscard]] static kit::RateLimit& rateOf(Rates& rates, const Request& request, Rate rate);

  Limits limits_;
  std::set<std::string> hostNames_;
  std::optional<kit::Digest> password_;
  Rates wrongPasswords_;
  Rates creations_;
};

/// The name or address in a `Host` header, in lower case and without brackets. Empty if the header
/// is malformed.
[[nodiscard]] std::string hostIn(std::string_view header);

}  // namespace battleship::web
