#pragma once

#include <string>
#include <vector>

#include "battleship/api/message.h"
#include "kit/data/json.h"

namespace battleship::web {

/// The rows of a QR code, without its margin: `1` for a dark module and `0` for a light one.
[[nodiscard]] std::vector<std::string> qrCode(const std::string& text);

/// The `link` by which others reach `path`, and its `qr`. `ownLink` is where the server listens.
[[nodiscard]] kit::Json invitationJson(const api::Request& request, const std::string& path,
                                       const std::string& ownLink);

}  // namespace battleship::web
