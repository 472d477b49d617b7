#include "kit/data/fields.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "kit/text/utf8.h"

namespace kit {

void requireField(bool isRight, std::string_view key, std::string_view demand) {
  if (isRight) return;
  throw FieldError(fmt::format("\"{}\" must {}", printable(key, 100), demand), key, demand);
}

Fields::Fields(std::string_view text, Json (*parse)(std::string_view))
    : object_(std::make_shared<Json>(parse(text))) {
  if (!object_->is_object()) throw InputError("it is not a JSON object");
}

bool Fields::has(std::string_view key) const {
  const auto found = object_->find(key);
  return found != object_->end() && !found->is_null();
}

std::vector<std::string> Fields::keys() const {
  std::vector<std::string> keys;
  for (const auto& [key, value] : object_->get_ref<const Json::object_t&>()) keys.push_back(key);
  return keys;
}

const Json& Fields::at(std::string_view key) const {
  const auto found = object_->find(key);
  requireField(found != object_->end() && !found->is_null(), key, "be given");
  return *found;
}

std::string Fields::text(std::string_view key) const {
  const Json& value = at(key);
  requireField(value.is_string(), key, "be text");
  return value.get_ref<const std::string&>();
}

std::string Fields::text(std::string_view key, std::string_view otherwise) const {
  return has(key) ? text(key) : std::string(otherwise);
}

std::vector<std::string> Fields::texts(std::string_view key) const {
  requireField(at(key).is_array(), key, "be a list of strings");
  std::vector<std::string> texts;
  for (const Json& item : at(key)) {
    requireField(item.is_string(), key, "be a list of strings");
    texts.push_back(item.get_ref<const std::string&>());
  }
  return texts;
}

TextMap Fields::textMap(std::string_view key) const {
  TextMap texts;
  if (!has(key)) return texts;
  for (const auto& [name, value] : object(key).object_->get_ref<const Json::object_t&>()) {
    requireField(value.is_string(), key, "be an object of strings");
    texts[name] = value.get_ref<const std::string&>();
  }
  return texts;
}

bool Fields::flag(std::string_view key, std::optional<bool> otherwise) const {
  if (otherwise && !has(key)) return *otherwise;
  requireField(at(key).is_boolean(), key, "be true or false");
  return at(key).get<bool>();
}

std::uint64_t Fields::wholeNumber(std::string_view key, std::uint64_t most) const {
  const Json& value = at(key);
  // The words are put together only for a refusal, since most numbers are right.
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() > most) {
    requireField(false, key, fmt::format("be a whole number from 0 to {}", most));
  }
  return value.get<std::uint64_t>();
}

std::optional<int> Fields::optionalNumber(std::string_view key, int most) const {
  return has(key) ? std::optional(number(key, most)) : std::nullopt;
}

double Fields::realNumber(std::string_view key) const {
  requireField(at(key).is_number(), key, "be a number");
  return at(key).get<double>();
}

Fields Fields::object(std::string_view key) const {
  requireField(at(key).is_object(), key, "be an object");
  return {*this, at(key)};
}

std::vector<Fields> Fields::objects(std::string_view key) const {
  requireField(at(key).is_array(), key, "be a list of objects");
  std::vector<Fields> objects;
  for (const Json& item : at(key)) {
    requireField(item.is_object(), key, "be a list of objects");
    objects.push_back({*this, item});
  }
  return objects;
}

}  // namespace kit
