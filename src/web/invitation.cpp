#include "battleship/web/invitation.h"

#include <nlohmann/json.hpp>
#include <qrcodegen/qrcodegen.hpp>

#include "battleship/web/access_check.h"

namespace battleship::web {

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

std::string lobbyLinkFor(const api::Request& request, const std::string& ownLink) {
  // The address that the caller used works for others too, unless it is this machine's own.
  const std::string header = api::valueOf(request.headers, "host");
  const std::string host = hostIn(header);
  const bool isLocal =
      host == "localhost" || host == "::1" || host == "0.0.0.0" || host.starts_with("127.");
  // A key must not leave the TLS of a proxy that the page came through.
  const bool isSecure = api::valueOf(request.headers, "origin").starts_with("https:");
  return isLocal ? ownLink : (isSecure ? "https://" : "http://") + header + "/";
}

kit::Json invitationJson(const std::string& link) { return {{"link", link}, {"qr", qrCode(link)}}; }

}  // namespace battleship::web
