#include "battleship/web/http/request_head.h"

#include <microhttpd.h>

#include "kit/network/listener.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

RequestHead::Values valuesOf(MHD_Connection* connection, MHD_ValueKind kind) {
  const auto add = [](void* into, MHD_ValueKind, const char* key, const char* value) {
    static_cast<RequestHead::Values*>(into)->emplace_back(kit::toLower(key),
                                                          kit::trim(value == nullptr ? "" : value));
    return MHD_YES;
  };
  RequestHead::Values values;
  MHD_get_connection_values(connection, kind, add, &values);
  return values;
}

}  // namespace

std::string peerOf(MHD_Connection* connection) {
  return kit::addressOf(
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

RequestHead headOf(MHD_Connection* connection, const char* method, const char* path,
                   const char* version) {
  return {method,
          path,
          version,
          valuesOf(connection, MHD_GET_ARGUMENT_KIND),
          valuesOf(connection, MHD_HEADER_KIND),
          peerOf(connection)};
}

}  // namespace battleship::web
