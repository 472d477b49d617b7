#include "kit/text/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace kit {
namespace {

constexpr std::string_view kBlanks = " \t\r\n\v\f";

}  // namespace

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string toLower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (;;) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> splitWords(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(kBlanks)));
  }
  return words;
}

std::optional<std::uint64_t> parseUnsigned(std::string_view text) {
  std::uint64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kExcerpt = 60;
  const std::string excerpt = printable(text, kExcerpt);
  const bool isCut = excerpt != printable(text, kExcerpt + 1);
  return fmt::format("'{}{}'", excerpt, isCut ? "..." : "");
}

std::string shellWord(std::string_view text) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:@_";
  if (!text.empty() && text.find_first_not_of(kPlain) == std::string_view::npos)
    return std::string(text);
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? R"('\'')" : std::string(1, c);
  return word + '\'';
}

std::string sentence(std::string_view message) {
  std::string text(message);
  if (text.empty()) return text;
  const std::string_view first = message.substr(0, message.find(' '));
  const bool isWord = std::all_of(first.begin(), first.end(),
                                  [](char letter) { return letter >= 'a' && letter <= 'z'; });
  if (isWord && !first.empty()) text[0] = static_cast<char>(text[0] - 'a' + 'A');
  if (text.find_last_of(".!?") != text.size() - 1) text += '.';
  return text;
}

std::string pluralised(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string withThousands(std::string number) {
  const std::size_t sign = number.starts_with('-') ? 1 : 0;
  for (std::size_t end = number.size(); end > sign + 3; end -= 3) number.insert(end - 3, 1, ',');
  return number;
}

std::string timestamp(std::chrono::system_clock::time_point moment) {
  using namespace std::chrono;
  const year_month_day date(floor<days>(moment));
  const hh_mm_ss time(floor<seconds>(moment - floor<days>(moment)));
  return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}Z", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()}, time.hours().count(), time.minutes().count(),
                     time.seconds().count());
}

}  // namespace kit
