#pragma once

#include "battleship/api/message.h"

namespace battleship::web {

/// The file of the page that `request` asks for, all of which are built into the program. Throws
/// `Refusal` if there is none. The page names its scripts and styles under `publicPath`.
[[nodiscard]] api::Response pageResponse(const api::Request& request, std::string_view publicPath);

/// Whether a page, a file or the routes have a path that begins with `/segment`.
[[nodiscard]] bool isOwnSegment(std::string_view segment);

}  // namespace battleship::web
