#include "kit/process/output_tail.h"

#include <algorithm>

#include "kit/text/text.h"

namespace kit {
namespace {

constexpr std::size_t kTailBytes = 4096;
constexpr std::size_t kTailLineCharacters = 200;

/// The length of the `ESC [ 1;31 m` that starts `text`, or 0.
std::size_t colourLength(std::string_view text) {
  if (!text.starts_with("\x1b[")) return 0;
  const std::size_t end = text.find_first_not_of("0123456789;:", 2);
  return end < text.size() && text[end] == 'm' ? end + 1 : 0;
}

}  // namespace

std::string plainOutput(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\n\t\r\x1b"), text.size());
    plain += printable(text.substr(0, end));
    text.remove_prefix(end);
    if (text.empty()) break;
    const std::size_t colour = colourLength(text);
    if (colour == 0 && text.front() != '\r') plain += text.front() == '\x1b' ? '?' : text.front();
    text.remove_prefix(std::max<std::size_t>(colour, 1));
  }
  return plain;
}

void OutputTail::add(std::string_view text) {
  bytes_ += text.substr(text.size() - std::min(text.size(), kTailBytes));
  bytes_.erase(0, bytes_.size() - std::min(bytes_.size(), kTailBytes));
}

std::vector<std::string> OutputTail::lastLines(std::ptrdiff_t count) const {
  std::string text;
  for (const char c : plainOutput(bytes_)) text.append(c == '\t' ? 4 : 1, c == '\t' ? ' ' : c);
  std::vector<std::string> lines;
  for (auto line : split(text, '\n')) {
    line = line.substr(0, line.find_last_not_of(' ') + 1);
    if (!line.empty()) lines.push_back(printable(line, kTailLineCharacters));
  }
  lines.erase(lines.begin(), lines.end() - std::min(count, std::ssize(lines)));
  return lines;
}

}  // namespace kit
