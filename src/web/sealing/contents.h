#pragma once

#include <string>
#include <string_view>

#include "battleship/web/http/message.h"

// What a box holds, as docs/sealed-page.md describes it.

namespace battleship::web {

/// `text` with padding, to a length that does not depend on which cells it names.
[[nodiscard]] std::string padded(std::string_view text);

/// The request that the padded `contents` describe. Its address, and every header but the three
/// that prove who the caller is, are those of `outer`. Throws `InputError` if it is malformed.
[[nodiscard]] Request innerRequest(std::string_view contents, const Request& outer);

/// The text of an answer's first frame.
[[nodiscard]] std::string firstFrameText(const Response& response);

}  // namespace battleship::web
