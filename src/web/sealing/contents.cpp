#include "battleship/web/sealing/contents.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "battleship/api/message.h"

namespace battleship::web {
namespace {

constexpr std::size_t kPaddingBlock = 1024;
/// Padding is this byte and then zeros, as in ISO/IEC 7816-4.
constexpr char kPaddingMark = '\x80';

// A fleet's text is longer for each ship that ends in a column from 10 up. An opponent could find
// that length by chatting until the view needs another block, so a lone digit counts as two.
std::size_t widestLength(std::string_view text) {
  const auto isDigit = [](char byte) { return static_cast<unsigned char>(byte - '0') < 10; };
  std::size_t length = text.size();
  for (auto next = text.begin(); next != text.end();) {
    const auto run = std::find_if(next, text.end(), isDigit);
    next = std::find_if_not(run, text.end(), isDigit);
    length += next - run == 1;
  }
  return length;
}

std::string_view unpadded(std::string_view contents) {
  const std::size_t mark = contents.find_last_not_of('\0');
  if (mark == std::string_view::npos || contents[mark] != kPaddingMark) {
    throw kit::InputError("the sealed request has no padding");
  }
  return contents.substr(0, mark);
}

}  // namespace

std::string padded(std::string_view text) {
  std::string contents((widestLength(text) / kPaddingBlock + 1) * kPaddingBlock, '\0');
  contents[text.copy(contents.data(), text.size())] = kPaddingMark;
  return contents;
}

api::Request innerRequest(std::string_view contents, const api::Request& outer) {
  const std::string_view text = unpadded(contents);
  const std::size_t lineEnd = text.find('\n');
  if (lineEnd == std::string_view::npos)
    throw kit::InputError("the sealed request has no first line");
  const api::Fields head(text.substr(0, lineEnd));
  api::Request inner{head.text("method"),
                     head.text("path"),
                     head.textMap("query"),
                     outer.headers,
                     std::string(text.substr(lineEnd + 1)),
                     outer.address,
                     outer.isAbandoned};
  api::TextMap given = head.textMap("headers");
  for (const char* name : {"authorization", "password", "player"}) {
    inner.headers.erase(name);
    inner.headers.insert(given.extract(name));
  }
  return inner;
}

std::string firstFrameText(const api::Response& response) {
  const kit::Json head{{"status", static_cast<unsigned>(response.status)}, {"type", response.type}};
  return kit::compact(head) + '\n' + response.body;
}

}  // namespace battleship::web
