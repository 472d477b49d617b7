#include "battleship/app/preferences.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "kit/data/json.h"
#include "kit/environment.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

constexpr std::string_view kFormat = "battleship-settings";
constexpr int kVersion = 1;
constexpr std::size_t kLongestValue = 300;

void readInto(Preferences& preferences, const std::string& bytes) {
  const auto object = kit::parseJson(bytes);
  if (!object.is_object() || object.value("format", kit::Json()) != kFormat) {
    throw InputError("it is not a file of settings");
  }
  // Later versions add keys and change none, so theirs are read as well.
  const auto read = [&](const char* key, std::string& value) {
    const auto found = object.find(key);
    if (found == object.end() || !found->is_string()) return;
    const std::string text =
        kit::printable(kit::trim(found->get_ref<const std::string&>()), kLongestValue);
    if (!text.empty()) value = text;
  };
  std::string level = preferences.level;
  read("name", preferences.name);
  read("opponent", preferences.opponent);
  read("address", preferences.address);
  read("level", level);
  const auto isThat = [&](const Level& known) { return known.name == level; };
  if (std::any_of(kLevels.begin(), kLevels.end(), isThat)) preferences.level = level;
  // One bad value must not cost the others, which the next save would then overwrite.
  std::string problem;
  const auto choice = [&](const char* key, const std::array<std::string_view, 2>& names) {
    std::string value(names[0]);
    read(key, value);
    const std::string lower = kit::toLower(value);
    if (lower != names[0] && lower != names[1])
      problem = fmt::format("'{}' is {} or {}, not {}", key, names[0], names[1], kit::quote(value));
    return lower == names[1] ? 1 : 0;
  };
  preferences.appearance.letters = static_cast<ui::Letters>(choice("letters", kLettersNames));
  preferences.appearance.names = static_cast<ShipNames>(choice("names", kShipNamesWords));
  preferences.appearance.theme = static_cast<kit::Theme>(choice("theme", kThemeNames));
  preferences.appearance.bell = object.value("bell", kit::Json()) != false;
  std::string rules = toString(preferences.rules);
  read("rules", rules);
  preferences.rules = Rules::parse(rules);
  if (!problem.empty()) throw InputError(problem);
}

}  // namespace

std::string defaultName() { return kit::printable(kit::environment("USER", "Player")); }

std::filesystem::path preferencesPath() { return dataDirectory() / "settings.json"; }

Preferences loadPreferences(const std::filesystem::path& path, std::string* problem) {
  Preferences preferences;
  std::error_code unreadable;
  if (!std::filesystem::exists(path, unreadable)) return preferences;
  try {
    readInto(preferences, kit::readFile(path, kit::kMaxTypedFileBytes));
  } catch (const InputError& error) {
    if (problem != nullptr)
      *problem = fmt::format("cannot use {}: {}", kit::escaped(path), error.what());
  }
  return preferences;
}

void savePreferences(const Preferences& preferences, const std::filesystem::path& path) {
  const kit::Json object{{"format", kFormat},
                         {"version", kVersion},
                         {"name", preferences.name},
                         {"opponent", preferences.opponent},
                         {"rules", toString(preferences.rules)},
                         {"level", preferences.level},
                         {"address", preferences.address},
                         {"letters", nameOf(preferences.appearance.letters)},
                         {"names", toString(preferences.appearance.names)},
                         {"theme", nameOf(preferences.appearance.theme)},
                         {"bell", preferences.appearance.bell}};
  kit::replaceFile(path, kit::indented(object));
}

}  // namespace battleship::app
