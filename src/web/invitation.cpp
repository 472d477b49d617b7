#include "battleship/web/invitation.h"

#include <fmt/format.h>

#include <qrcodegen/qrcodegen.hpp>

namespace battleship::web {

std::string linkTo(const std::string& address, std::uint16_t port) {
  const bool isIpv6 = address.find(':') != std::string::npos;
  return fmt::format("http://{}:{}/", isIpv6 ? "[" + address + "]" : address, port);
}

std::vector<std::string> qrCode(const std::string& text) {
  // A screen has no smudges to correct, and a small code fits a terminal.
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::vector<std::string> rows;
  for (int y = 0; y < code.getSize(); ++y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < code.getSize(); ++x) row += code.getModule(x, y) ? '1' : '0';
  }
  return rows;
}

}  // namespace battleship::web
