#pragma once

#include <set>

#include "battleship/api/quotas.h"
#include "battleship/web/options.h"
#include "kit/data/crypto.h"

namespace battleship::web {

/// Decides who may ask at all. Each check throws `Refusal`.
class AccessCheck {
 public:
  explicit AccessCheck(const Options& options);

  /// A foreign page reaches a server on its visitor's network in two ways: by its own name, made to
  /// point here, which shows in `Host`; or by our address, which shows in `Origin`.
  void requireOwnPage(const api::Request& request) const;
  /// Only for a server that has a password.
  void requirePassword(const api::Request& request);

 private:
  std::set<std::string> hostNames_;
  kit::Digest password_;
  api::AddressRates wrongPasswords_;
};

/// The name or address in a `Host` header, in lower case and without brackets. Empty if the header
/// is malformed.
[[nodiscard]] std::string hostIn(std::string_view header);

}  // namespace battleship::web
