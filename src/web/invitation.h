#pragma once

#include <string>
#include <vector>

#include "battleship/api/message.h"
#include "kit/data/json.h"

namespace battleship::web {

/// The rows of a QR code, without its margin: `1` for a dark module and `0` for a light one.
[[nodiscard]] std::vector<std::string> qrCode(const std::string& text);

/// The link to the lobby for the friends of whoever made `request`. `ownLink` is where the server
/// listens.
[[nodiscard]] std::string lobbyLinkFor(const api::Request& request, const std::string& ownLink);

/// `link`, and its `qr`.
[[nodiscard]] kit::Json invitationJson(const std::string& link);

}  // namespace battleship::web
