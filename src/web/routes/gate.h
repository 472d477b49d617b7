#pragma once

#include <map>
#include <memory>
#include <set>

#include "battleship/web/http/message.h"
#include "battleship/web/options.h"
#include "kit/data/crypto.h"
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
  /// Counts one new match, rematch, evening or player.
  void requireCreationAllowed(const Request& request);
  /// Counts one seat taken in a stranger's match.
  void requireSeatAllowed(const Request& request);
  /// One of the `most` places that `holder` may have in `queue`. It is given up with its last copy.
  [[nodiscard]] std::shared_ptr<void> takePlace(const void* queue, const std::string& holder,
                                                std::size_t most);

 private:
  using Rates = std::map<std::string, kit::RateLimit>;

  [[nodiscard]] static kit::RateLimit& rateOf(Rates& rates, const Request& request, Rate rate);

  Limits limits_;
  std::set<std::string> hostNames_;
  std::optional<kit::Digest> password_;
  Rates wrongPasswords_;
  Rates creations_;
  Rates seats_;
  std::map<std::pair<const void*, std::string>, std::weak_ptr<void>> places_;
};

/// The name or address in a `Host` header, in lower case and without brackets. Empty if the header
/// is malformed.
[[nodiscard]] std::string hostIn(std::string_view header);

}  // namespace battleship::web
