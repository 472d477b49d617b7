#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "kit/data/crypto.h"

namespace battleship::api {

/// 128 random bits, in hex, that prove who a caller is. The server keeps only their hash.
class Token {
 public:
  [[nodiscard]] static Token random();
  [[nodiscard]] static std::optional<Token> parse(std::string_view text);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] kit::Digest hash() const;
  /// Another token, which only someone who has this one can work out from `salt`.
  [[nodiscard]] Token derive(const kit::Digest& salt) const;
  /// The ID of what is created with this token, so that a retried request finds it again.
  [[nodiscard]] std::string id() const { return idFor(text_); }
  /// An ID that depends on `source` alone, and tells nothing of it.
  [[nodiscard]] static std::string idFor(const std::string& source);

 private:
  explicit Token(std::string text) : text_(std::move(text)) {}

  std::string text_;
};

/// An ID names a file, so nothing else may pass for one.
[[nodiscard]] bool isId(std::string_view text);

}  // namespace battleship::api
