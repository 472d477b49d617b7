#include "battleship/api/fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace battleship::api {

void requireField(bool isRight, const char* key, std::string_view demand) {
  static const TextMap kWords{{"turn_seconds", "seconds for a turn"},
                              {"delay_ms", "bot's delay in milliseconds"},
                              {"hints", "choice of hints"},
                              {"id", "request's ID"},
                              {"text", "message"}};
  if (isRight) return;
  const std::string words = kWords.contains(key) ? valueOf(kWords, key) : key;
  throw Refusal(Status::BadRequest, fmt::format("the {} must {}", words, demand), key);
}

Fields::Fields(std::string_view text) {
  try {
    object_ = std::make_shared<kit::Json>(kit::parseJson(text.empty() ? "{}" : text));
  } catch (const kit::InputError& error) {
    throw kit::InputError(fmt::format("the body cannot be read: {}", error.what()));
  }
  if (!object_->is_object()) throw kit::InputError("the body must be a JSON object");
}

bool Fields::has(const char* key) const {
  const auto found = object_->find(key);
  return found != object_->end() && !found->is_null();
}

const kit::Json& Fields::at(const char* key) const {
  requireField(has(key), key, "be given");
  return object_->at(key);
}

std::string Fields::text(const char* key) const {
  requireField(at(key).is_string(), key, "be text");
  return at(key).get<std::string>();
}

std::string Fields::text(const char* key, std::string_view otherwise) const {
  return has(key) ? text(key) : std::string(otherwise);
}

std::vector<std::string> Fields::texts(const char* key) const {
  const kit::Json& list = at(key);
  const auto isText = [](const kit::Json& item) { return item.is_string(); };
  requireField(list.is_array() && std::all_of(list.begin(), list.end(), isText), key,
               "be a list of strings");
  return list.get<std::vector<std::string>>();
}

TextMap Fields::textMap(const char* key) const {
  TextMap texts;
  if (!has(key)) return texts;
  for (const auto& item : object(key).object_->items()) {
    requireField(item.value().is_string(), key, "be an object of strings");
    texts[item.key()] = item.value().get<std::string>();
  }
  return texts;
}

bool Fields::flag(const char* key, bool otherwise) const {
  if (!has(key)) return otherwise;
  requireField(at(key).is_boolean(), key, "be true or false");
  return at(key).get<bool>();
}

std::int64_t Fields::wideNumber(const char* key, std::int64_t most) const {
  const kit::Json& value = at(key);
  requireField(
      value.is_number_unsigned() && value.get<std::uint64_t>() <= static_cast<std::uint64_t>(most),
      key, fmt::format("be a whole number from 0 to {}", most));
  return value.get<std::int64_t>();
}

int Fields::number(const char* key, int most) const {
  return static_cast<int>(wideNumber(key, most));
}

std::optional<int> Fields::optionalNumber(const char* key, int most) const {
  return has(key) ? std::optional(number(key, most)) : std::nullopt;
}

Fields Fields::object(const char* key) const {
  requireField(at(key).is_object(), key, "be an object");
  Fields inner = *this;
  inner.object_ = {object_, &at(key)};
  return inner;
}

}  // namespace battleship::api
