#include "kit/data/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "kit/errors.h"

namespace kit {

Json parseJson(std::string_view text) {
  const auto limitDepth = [](int depth, Json::parse_event_t, Json&) {
    if (depth <= kMaxJsonDepth) return true;
    throw InputError(fmt::format("its JSON is nested more than {} deep", kMaxJsonDepth));
  };
  try {
    return Json::parse(text, limitDepth);
  } catch (const Json::parse_error& error) {
    const std::string_view before = text.substr(0, error.byte - 1);
    throw InputError(fmt::format("it is not valid JSON at line {}, column {}",
                                 std::count(before.begin(), before.end(), '\n') + 1,
                                 before.size() - before.rfind('\n')));
  } catch (const Json::out_of_range&) {
    throw InputError("its JSON holds a number that is too large");
  }
}

Json reparseJson(std::string_view text) { return Json::parse(text); }

std::string compact(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string indented(const Json& value) { return value.dump(2) + '\n'; }

}  // namespace kit
