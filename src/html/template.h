#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace battleship::html {

struct Field;
/// The values for a template, or for one turn of a `{{#section}}` in it.
using Fields = std::vector<Field>;
using Items = std::vector<Fields>;

/// A name with its text, or with the items of a section. A section of `false`, of empty text or of
/// no items is left out.
struct Field {
  Field(std::string_view key, std::string_view value) : name(key), text(value) {}
  Field(std::string_view key, Items value);
  /// A number is written with two decimals at most.
  template <typename Number>
  requires std::is_arithmetic_v<Number> Field(std::string_view key, Number value)
      : name(key), text(textOf(value)) {}

  std::string name;
  std::string text;
  Items items;

 private:
  static std::string textOf(bool isSet) { return isSet ? "true" : ""; }
  static std::string textOf(double number);
  static std::string textOf(auto whole) { return std::to_string(whole); }
};

/// An item for each, with the field `text`.
[[nodiscard]] Items textItems(const std::vector<std::string>& texts);

/// Fills the mustache template with that file name in page/. `{{name}}` is escaped, and
/// `{{>file}}` includes another file.
[[nodiscard]] std::string render(std::string_view file, const Fields& fields);

/// The replay page's files with that extension as one, without imports and indentation.
[[nodiscard]] std::string bundled(std::string_view extension);

}  // namespace battleship::html
