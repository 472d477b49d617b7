#pragma once

#include <string>
#include <string_view>

#include "battleship/api/message.h"

// What a box holds, as docs/web.md describes it.

namespace battleship::web {

/// `text` with padding, to a length that does not depend on which cells it names.
[[nodiscard]] std::string padded(std::string_view text);

/// The request that the padded `contents` describe. Its address, and every header but the three
/// that prove who the caller is, are those of `outer`. Throws as `Fields` does if it is malformed.
[[nodiscard]] api::Request innerRequest(std::string_view contents, const api::Request& outer);

/// The text of an answer's first frame.
[[nodiscard]] std::string firstFrameText(const api::Response& response);

}  // namespace battleship::web
