#include "kit/data/journal.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace kit {
namespace {

constexpr std::size_t kMaxLineBytes = 65'536;
constexpr std::string_view kHashKey = "\"hash\":";

Json withSortedKeys(Json value) {
  if (!value.is_structured()) return value;
  for (Json& child : value) child = withSortedKeys(std::move(child));
  if (value.is_array()) return value;
  std::map<std::string_view, Json> members;
  for (auto& [key, child] : value.get_ref<Json::object_t&>()) members[key] = std::move(child);
  Json::object_t sorted;
  sorted.reserve(members.size());
  for (auto& [key, child] : members) sorted.emplace_back(key, std::move(child));
  return sorted;
}

// The hash is of sorted keys and no blanks, so a tool that lays JSON out anew does not change it.
Digest nextHash(const Digest& previous, Json object) {
  return hashOf(toHex(previous) + compact(withSortedKeys(std::move(object))));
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
  line.hash =
      nextHash(journal.lines.empty() ? Digest{} : journal.lines.back().hash, std::move(object));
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

std::string chainedLine(Json object, Digest& chain) {
  chain = nextHash(chain, object);
  object["hash"] = toHex(chain);
  return compact(object) + '\n';
}

}  // namespace kit
