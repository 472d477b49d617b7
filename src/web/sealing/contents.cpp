#include "battleship/web/sealing/contents.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "kit/data/json.h"
#include "kit/errors.h"

namespace battleship::web {
namespace {

constexpr std::size_t kPaddingBlock = 1024;
/// Padding is this byte and then zeros, as in ISO/IEC 7816-4.
constexpr char kPaddingMark = '\x80';

// A fleet's text is longer for each ship that ends in a column from 10 up. An opponent could find
// that length by chatting until the view needs another block, so a lone digit counts as two.
std::size_t widestLength(std::string_view text) {
  std::size_t loneDigits = 0;
  std::size_t run = 0;
  for (const char byte : text) {
    const bool isDigit = byte >= '0' && byte <= '9';
    loneDigits += !isDigit && run == 1;
    run = isDigit ? run + 1 : 0;
  }
  return text.size() + loneDigits + (run == 1);
}

std::string_view unpadded(std::string_view contents) {
  const std::size_t mark = contents.find_last_not_of('\0');
  if (mark == std::string_view::npos || contents[mark] != kPaddingMark) {
    throw kit::InputError("it has no padding");
  }
  return contents.substr(0, mark);
}

std::string textAt(const kit::Json& head, const char* key) {
  const auto found = head.find(key);
  if (found == head.end() || !found->is_string()) {
    throw kit::InputError(fmt::format("\"{}\" must be a string", key));
  }
  return found->get<std::string>();
}

api::TextMap textsAt(const kit::Json& head, const char* key) {
  const kit::Json object = head.value(key, kit::Json::object());
  const auto isText = [](const kit::Json& value) { return value.is_string(); };
  if (!object.is_object() || !std::all_of(object.begin(), object.end(), isText)) {
    throw kit::InputError(fmt::format("\"{}\" must be an object of strings", key));
  }
  api::TextMap texts;
  for (const auto& item : object.items()) texts[item.key()] = item.value().get<std::string>();
  return texts;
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
  if (lineEnd == std::string_view::npos) throw kit::InputError("its first line has no end");
  const kit::Json head = kit::parseJson(text.substr(0, lineEnd));
  if (!head.is_object()) throw kit::InputError("its first line must be a JSON object");

  api::Request inner{.headers = outer.headers, .address = outer.address};
  inner.method = textAt(head, "method");
  inner.path = textAt(head, "path");
  inner.query = textsAt(head, "query");
  inner.body = text.substr(lineEnd + 1);
  api::TextMap given = textsAt(head, "headers");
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
