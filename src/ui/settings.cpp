#include "battleship/ui/settings.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/record/environment.h"
#include "battleship/record/files.h"

namespace battleship::ui {
namespace {

constexpr std::string_view kFormat = "battleship-settings";
constexpr int kVersion = 1;
constexpr std::size_t kLongestValue = 300;

void readInto(Settings& settings, const std::string& bytes) {
  const auto object = nlohmann::json::parse(bytes, nullptr, false);
  if (!object.is_object() || object.value("format", nlohmann::json()) != kFormat) {
    throw InputError("it is not a file of settings");
  }
  // Later versions add keys and change none, so theirs are read as well.
  const auto read = [&](const char* key, std::string& value, std::size_t longest) {
    const auto found = object.find(key);
    if (found == object.end() || !found->is_string()) return;
    const std::string text = printable(trim(found->get_ref<const std::string&>()), longest);
    if (!text.empty()) value = text;
  };
  std::string level = settings.level;
  std::string rules = toString(settings.rules);
  read("name", settings.name, kMaxNameLength);
  read("opponent", settings.opponent, kMaxNameLength);
  read("address", settings.address, kLongestValue);
  read("level", level, kLongestValue);
  read("rules", rules, kLongestValue);
  const auto isThat = [&](const Level& known) { return known.name == level; };
  if (std::any_of(kLevels.begin(), kLevels.end(), isThat)) settings.level = level;
  settings.rules = Rules::parse(rules);
}

}  // namespace

std::string defaultName() { return printable(environment("USER", "Player"), kMaxNameLength); }

std::filesystem::path settingsPath() { return dataDirectory() / "settings.json"; }

Settings loadSettings(const std::filesystem::path& path, std::string* problem) {
  Settings settings;
  std::error_code unreadable;
  if (!std::filesystem::exists(path, unreadable)) return settings;
  try {
    readInto(settings, readFile(path, kMaxTypedFileBytes));
  } catch (const InputError& error) {
    if (problem != nullptr) *problem = fmt::format("cannot use {}: {}", shown(path), error.what());
  }
  return settings;
}

void saveSettings(const Settings& settings, const std::filesystem::path& path) {
  const nlohmann::ordered_json object{{"format", kFormat},
                                      {"version", kVersion},
                                      {"name", settings.name},
                                      {"opponent", settings.opponent},
                                      {"rules", toString(settings.rules)},
                                      {"level", settings.level},
                                      {"address", settings.address}};
  replaceFile(path, object.dump(2) + '\n');
}

}  // namespace battleship::ui
