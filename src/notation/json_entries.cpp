#include <algorithm>
#include <nlohmann/json.hpp>

#include "battleship/core/grid_position.h"
#include "battleship/notation/entries.h"
#include "battleship/notation/fault.h"
#include "kit/data/json.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship::notation {
namespace {

using kit::Json;

/// The lines that one JSON value takes. The library tells no places, so they are counted here.
struct JsonText {
  std::string text;
  std::size_t lineCount = 0;
  /// The line of each object, array, key and string, in the order written.
  std::vector<int> places;
};

JsonText jsonTextAt(std::span<const std::string_view> lines, std::size_t first) {
  JsonText json;
  int depth = 0;
  do {
    const std::string_view line = lines[first + json.lineCount++];
    bool isQuoted = false;
    for (std::size_t at = 0; at < line.size(); at += line[at] == '\\' ? 2 : 1) {
      const bool opens = !isQuoted && (line[at] == '[' || line[at] == '{');
      if (line[at] == '"') isQuoted = !isQuoted;
      if (opens || (isQuoted && line[at] == '"')) {
        json.places.push_back(static_cast<int>(first + json.lineCount));
      }
      depth += opens ? 1 : (!isQuoted && (line[at] == ']' || line[at] == '}') ? -1 : 0);
    }
    json.text.append(line) += '\n';
  } while (depth > 0 && first + json.lineCount < lines.size());
  // It may be one line out of an array.
  json.text.erase(json.text.find_last_not_of(", \t\n") + 1);
  return json;
}

std::string textOf(const Json& value) {
  if (value.is_string()) return kit::plainTypography(value.get_ref<const std::string&>());
  if (!value.is_structured()) return value.is_null() ? "" : kit::compact(value);
  return kit::joined(value, ",", textOf);
}

void addFields(const Json& object, const std::string& prefix, std::vector<Field>& fields) {
  for (const auto& member : object.items()) {
    const std::string name = prefix + kit::plainTypography(member.key());
    if (member.value().is_object() && (roleOf(name) != Role::Unknown || !prefix.empty())) {
      addFields(member.value(), name + ' ', fields);
    } else {
      fields.push_back({roleOf(name), name, textOf(member.value())});
    }
  }
}

/// Whether an array is one ship, shot or row, as `["A1", "A2"]` is, and no list of them.
bool isOneLine(const Json& array) {
  const auto isPart = [](const Json& value) {
    const std::string text = textOf(value);
    return !value.is_string() || text.size() < 2 || kit::leadingCharacter(text) == text ||
           GridPosition::parse(text);
  };
  const auto isNested = [](const Json& value) { return value.is_structured(); };
  return std::none_of(array.begin(), array.end(), isNested) &&
         std::any_of(array.begin(), array.end(), isPart);
}

/// Turns values into entries, in the order written.
struct JsonWalk {
  /// Steps over the places of a value and of all in it.
  void skip(const Json& value) {
    if (value.is_structured() || value.is_string()) ++next;
    if (value.is_object()) next += value.size();
    if (value.is_structured())
      std::for_each(value.begin(), value.end(), [&](auto& part) { skip(part); });
  }

  void add(const Json& value, const std::string& key, int list) {
    std::vector<Field> fields;
    if (value.is_object()) addFields(value, "", fields);
    const bool isRecord = std::any_of(fields.begin(), fields.end(), [](const Field& field) {
      return field.role >= Role::Start && field.role <= Role::Column;
    });
    if (isRecord || !value.is_structured() || (value.is_array() && isOneLine(value))) {
      const std::string text = (key.empty() ? "" : key + ": ") + textOf(value);
      entries.push_back({places[std::min(next, places.size() - 1)], text, text, fields, list});
      return skip(value);
    }
    if (next++ > 0 || value.is_array()) list = static_cast<int>(entries.size()) + 1;
    for (const auto& member : value.items()) {
      if (value.is_object()) ++next;
      add(member.value(), value.is_object() ? kit::plainTypography(member.key()) : "", list);
    }
  }

  const std::vector<int>& places;
  std::vector<Entry>& entries;
  std::size_t next = 0;
};

}  // namespace

std::size_t addJsonEntries(std::span<const std::string_view> lines, std::size_t first,
                           std::vector<Entry>& entries) {
  const std::string_view line = kit::trim(lines[first]);
  if (!line.starts_with('{') && !line.starts_with('[')) return 0;
  const JsonText json = jsonTextAt(lines, first);
  Json root;
  try {
    root = kit::parseJson(json.text);
  } catch (const InputError&) {
    // Without a key, brackets may frame a grid's row or a ship.
    const bool hasKey = json.text.find(':', json.text.find('{')) != std::string::npos;
    if (!hasKey && json.lineCount <= 2 * kMaxSide) return 0;
    root = kit::parseJson(std::string(first, '\n') + json.text);  // Throws with the file's line.
  }
  JsonWalk walk{json.places, entries};
  walk.add(root, "", 0);
  // The library keeps only the last of two equal keys.
  if (walk.next < json.places.size()) throw Fault("its JSON has a key twice", json.places[0]);
  return json.lineCount;
}

}  // namespace battleship::notation
