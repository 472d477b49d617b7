#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "kit/data/json.h"
#include "kit/errors.h"

namespace kit {

using TextMap = std::map<std::string, std::string, std::less<>>;

/// The value of one key is missing or wrong.
struct FieldError : InputError {
  FieldError(const std::string& message, std::string_view ofKey, std::string_view unmet = {})
      : InputError(message), key(ofKey), demand(unmet) {}

  std::string key;
  /// What follows "must" in the message, for a caller that has better words for the key. It is
  /// empty if the message does not name the key.
  std::string demand;
};

/// Unless `isRight`, throws a `FieldError` that says `"key" must` and then `demand`.
void requireField(bool isRight, std::string_view key, std::string_view demand);

/// The values of a JSON object from outside: a request's body, or a line of a stored file. A reader
/// throws `FieldError` if its value is missing or of another type. A null counts as missing.
class Fields {
 public:
  /// Throws `InputError` unless `text` is a JSON object.
  explicit Fields(std::string_view text, Json (*parse)(std::string_view) = parseJson);

  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] std::vector<std::string> keys() const;

  [[nodiscard]] std::string text(std::string_view key) const;
  [[nodiscard]] std::string text(std::string_view key, std::string_view otherwise) const;
  /// What `parse` makes of the text. An `InputError` from it becomes an error of that key.
  [[nodiscard]] auto parsed(std::string_view key, auto parse) const {
    const std::string value = text(key);
    try {
      return parse(value);
    } catch (const InputError& error) {
      throw FieldError(error.what(), key);
    }
  }
  [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
  /// An object of strings; empty if it is missing.
  [[nodiscard]] TextMap textMap(std::string_view key) const;
  [[nodiscard]] bool flag(std::string_view key, std::optional<bool> otherwise = {}) const;
  /// A whole number from 0 to `most`.
  template <typename Integer = int>
  [[nodiscard]] Integer number(std::string_view key,
                               Integer most = std::numeric_limits<Integer>::max()) const {
    return static_cast<Integer>(wholeNumber(key, static_cast<std::uint64_t>(most)));
  }
  [[nodiscard]] std::optional<int> optionalNumber(std::string_view key, int most) const;
  [[nodiscard]] double realNumber(std::string_view key) const;
  [[nodiscard]] Fields object(std::string_view key) const;
  [[nodiscard]] std::vector<Fields> objects(std::string_view key) const;

 private:
  Fields(const Fields& outer, const Json& part) : object_(outer.object_, &part) {}

  [[nodiscard]] const Json& at(std::string_view key) const;
  [[nodiscard]] std::uint64_t wholeNumber(std::string_view key, std::uint64_t most) const;

  std::shared_ptr<const Json> object_;
};

}  // namespace kit
