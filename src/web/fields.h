#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "kit/data/json.h"

namespace battleship::web {

/// The values of a JSON object: a request's body, or a line of a state file. Each reader throws
/// `InputError`, naming the key, if its value is missing or wrong. A null counts as missing.
class Fields {
 public:
  /// No text at all is an empty object.
  explicit Fields(std::string_view text);

  [[nodiscard]] bool has(const char* key) const;
  [[nodiscard]] std::string text(const char* key) const;
  [[nodiscard]] std::string text(const char* key, std::string_view otherwise) const;
  /// Text for people to read: trimmed, safe to print, and of 1 to `most` characters.
  [[nodiscard]] std::string label(const char* key, std::size_t most) const;
  [[nodiscard]] std::vector<std::string> texts(const char* key) const;
  [[nodiscard]] bool flag(const char* key, bool otherwise) const;
  [[nodiscard]] std::int64_t wideNumber(const char* key, std::int64_t most) const;
  /// From 0 to `most`.
  [[nodiscard]] int number(const char* key, int most) const;
  [[nodiscard]] std::optional<int> optionalNumber(const char* key, int most) const;
  [[nodiscard]] Fields object(const char* key) const;

 private:
  [[nodiscard]] const kit::Json& at(const char* key) const;

  std::shared_ptr<const kit::Json> object_;
};

}  // namespace battleship::web
