#include "kit/data/journal.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace kit {
namespace {

constexpr std::size_t kMaxLineBytes = 65'536;
constexpr std::string_view kHashKey = "\"hash\":";

/// As `compact` writes it. Nearly every text of a log needs no escapes, and then no serialiser.
void appendText(std::string& json, const std::string& text) {
  const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), isPlain)) {
    json.append(1, '"').append(text).append(1, '"');
  } else {
    json += compact(text);
  }
}

/// As `compact` writes it, but with the keys of each object in order.
void appendSorted(std::string& json, const Json& value) {
  if (value.is_string()) return appendText(json, value.get_ref<const std::string&>());
  if (!value.is_structured() || value.empty()) {
    json += compact(value);
    return;
  }
  std::vector<Json::const_iterator> children;
  children.reserve(value.size());
  for (auto child = value.begin(); child != value.end(); ++child) children.push_back(child);
  if (value.is_object()) {
    std::sort(children.begin(), children.end(),
              [](const auto& left, const auto& right) { return left.key() < right.key(); });
  }
  json += value.is_object() ? '{' : '[';
  for (const auto& child : children) {
    if (value.is_object()) {
      appendText(json, child.key());
      json += ':';
    }
    appendSorted(json, *child);
    json += ',';
  }
  json.back() = value.is_object() ? '}' : ']';
}

// The hash is of sorted keys and no blanks, so a tool that lays JSON out anew does not change it.
Digest nextHash(const Digest& previous, const Json& object) {
  std::string text = toHex(previous);
  appendSorted(text, object);
  return hashOf(text);
}

std::optional<Json> parseObject(std::string_view line) {
  if (line.size() > kMaxLineBytes) return std::nullopt;
  try {
    Json object = parseJson(line);
    return object.is_object() ? std::optional(std::move(object)) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::string textOrEmpty(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

void addLine(Journal& journal, int number, Json object) {
  if (journal.lines.empty()) journal.format = textOrEmpty(object, "format");
  const std::string stated = textOrEmpty(object, "hash");
  object.erase("hash");
  JournalLine line{number, compact(object), {}};
  line.hash = nextHash(journal.lines.empty() ? Digest{} : journal.lines.back().hash, object);
  if (stated != toHex(line.hash) && !journal.fault) {
    journal.fault = {
        number, "its hash is wrong: it was edited, or a line was dropped, doubled or moved here"};
  }
  journal.lines.push_back(std::move(line));
}

}  // namespace

Journal parseJournal(std::string_view bytes) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  Journal journal;
  journal.hasHashes = bytes.find(kHashKey) != std::string_view::npos;
  std::size_t start = bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  for (int number = 1; start < bytes.size(); ++number) {
    const std::size_t end = std::min(bytes.find_first_of("\r\n", start), bytes.size());
    const std::string_view line = trim(bytes.substr(start, end - start));
    start = end + (bytes.substr(end).starts_with("\r\n") ? 2 : 1);
    if (line.empty()) continue;

    auto object = parseObject(line);
    if (!object) {
      const bool isZeroed = !journal.lines.empty() && line.find('\0') != std::string_view::npos &&
                            bytes.find(kHashKey, end) == std::string_view::npos;
      if (end < bytes.size() && !isZeroed && !journal.fault)
        journal.fault = {number, "it is not a line of a log"};
      break;
    }
    addLine(journal, number, std::move(*object));
    journal.wholeBytes = end;
  }
  return journal;
}

std::string chainedLine(const Json& object, Digest& chain) {
  // The hash takes the place of the closing brace, which saves a copy of the object.
  std::string line = compact(object);
  line.pop_back();
  if (!object.empty()) line += ',';
  chain = nextHash(chain, object);
  return line.append(kHashKey).append("\"").append(toHex(chain)).append("\"}\n");
}

}  // namespace kit
