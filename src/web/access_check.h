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
  [[nodiscard]] bool isOwnOrigin(const std::string& origin, const std::string& hostHeader) const;
  [[nodiscard]] bool isRight(const std::string& given);

  std::set<std::string> hostNames_;
  std::optional<PublicUrl> publicUrl_;
  kit::Digest password_;
  std::string verifier_;
  kit::RateLimit verifications_{3, std::chrono::seconds(1)};
  api::AddressRates wrongPasswords_;
};

/// A salt and a slow hash, which tell `password` from others and may be stored.
[[nodiscard]] std::string passwordVerifier(std::string_view password);

/// The name or address in a `Host` header, in lower case and without brackets. Empty if the header
/// is malformed.
[[nodiscard]] std::string hostIn(std::string_view header);

}  // namespace battleship::web
