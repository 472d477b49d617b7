#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace kit {

/// Keeps its keys in the order written, so that a line reads well.
using Json = nlohmann::ordered_json;

/// The library copies, compares and prints by recursion, so a deep value would overflow the stack.
inline constexpr int kMaxJsonDepth = 8;

/// The one way in for JSON from outside. Throws `InputError`, with the place, if it is malformed or
/// too deep.
[[nodiscard]] Json parseJson(std::string_view text);

/// Parses text that `parseJson` has accepted before, such as a line of a journal, and more quickly.
/// Each unit that called `Json::parse` itself would take seconds to compile its own parser.
[[nodiscard]] Json reparseJson(std::string_view text);

/// On one line. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string compact(const Json& value);

/// On many lines, for a file that people read. Throws `Json::type_error` unless it is all UTF-8.
[[nodiscard]] std::string indented(const Json& value);

}  // namespace kit
