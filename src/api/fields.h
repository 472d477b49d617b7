#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "battleship/api/message.h"
#include "kit/data/json.h"
#include "kit/errors.h"

namespace battleship::api {

/// The values of a JSON object: a request's body, or a line of an evening's file. If a value is
/// missing or wrong, its reader throws a `Refusal` whose field is the key. A null counts as
/// missing.
class Fields {
 public:
  /// No text at all is an empty object.
  explicit Fields(std::string_view text);

  [[nodiscard]] bool has(const char* key) const;
  [[nodiscard]] std::string text(const char* key) const;
  [[nodiscard]] std::string text(const char* key, std::string_view otherwise) const;
  /// What `parse` makes of the text. An `InputError` from it becomes a refusal of that key.
  template <typename Parse>
  [[nodiscard]] auto parsed(const char* key, Parse parse) const {
    try {
      return parse(text(key));
    } catch (const kit::InputError& error) {
      throw Refusal(Status::BadRequest, error.what(), key);
    }
  }
  [[nodiscard]] std::vector<std::string> texts(const char* key) const;
  /// An object of strings; empty if it is missing.
  [[nodiscard]] TextMap textMap(const char* key) const;
  [[nodiscard]] bool flag(const char* key, bool otherwise) const;
  /// From 0 to `most`.
  [[nodiscard]] std::int64_t wideNumber(const char* key, std::int64_t most) const;
  [[nodiscard]] int number(const char* key, int most) const;
  [[nodiscard]] std::optional<int> optionalNumber(const char* key, int most) const;
  [[nodiscard]] Fields object(const char* key) const;

 private:
  [[nodiscard]] const kit::Json& at(const char* key) const;

  std::shared_ptr<const kit::Json> object_;
};

/// Unless `isRight`, refuses the key in plain words: "the name must " and then `demand`.
void requireField(bool isRight, const char* key, std::string_view demand);

}  // namespace battleship::api
