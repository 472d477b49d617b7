#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "battleship/api/message.h"
#include "kit/data/json.h"

namespace battleship::web {

/// `http://ADDRESS:PORT/`.
[[nodiscard]] std::string linkTo(const std::string& address, std::uint16_t port);

/// The rows of a QR code, without its margin: `1` for a dark module and `0` for a light one.
[[nodiscard]] std::vector<std::string> qrCode(const std::string& text);

/// The `link` by which others reach `path`, and its `qr`. `ownLink` is where the server listens.
[[nodiscard]] kit::Json invitationJson(const api::Request& request, const std::string& path,
                                       const std::string& ownLink);

}  // namespace battleship::web
