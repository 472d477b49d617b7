#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace battleship::web {

/// `http://ADDRESS:PORT/`.
[[nodiscard]] std::string linkTo(const std::string& address, std::uint16_t port);

/// The rows of a QR code, without its margin: `1` for a dark module and `0` for a light one.
[[nodiscard]] std::vector<std::string> qrCode(const std::string& text);

}  // namespace battleship::web
