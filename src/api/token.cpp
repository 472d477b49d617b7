#include "battleship/api/token.h"

namespace battleship::api {
namespace {

constexpr std::size_t kTokenDigits = 32;
constexpr std::size_t kIdDigits = 12;

bool isHex(std::string_view text, std::size_t digits) {
  return text.size() == digits && text.find_first_not_of("0123456789abcdef") == text.npos;
}

}  // namespace

Token Token::random() { return Token(kit::toHex(kit::randomSecret()).substr(0, kTokenDigits)); }

std::optional<Token> Token::parse(std::string_view text) {
  if (!isHex(text, kTokenDigits)) return std::nullopt;
  return Token(std::string(text));
}

kit::Digest Token::hash() const { return kit::hashOf("token " + text_); }

Token Token::derive(const kit::Digest& salt) const {
  return Token(kit::toHex(kit::keyedHashOf(salt, "derived " + text_)).substr(0, kTokenDigits));
}

std::string Token::idFor(const std::string& source) {
  return kit::toHex(kit::hashOf("id " + source)).substr(0, kIdDigits);
}

bool isId(std::string_view text) { return isHex(text, kIdDigits); }

}  // namespace battleship::api
