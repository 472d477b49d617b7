#include "battleship/bots/player_spec.h"

#include <algorithm>

#include "battleship/core/errors.h"
#include "kit/process/command_line.h"
#include "kit/process/paths.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship {
namespace {

enum class Cleaning : std::uint8_t { Spaces, Typography };

bool isAsciiByte(char c) { return static_cast<unsigned char>(c) < 0x80; }

/// The words of a command that name a file just as they are typed.
std::vector<std::string> existingPathsIn(std::string_view command) {
  std::vector<std::string> words;
  try {
    words = kit::splitCommandLine(command);
  } catch (const InputError&) {
    // The quote may be closed by a curly one. If not, reading the clean line reports it.
  }
  std::erase_if(words, [](const std::string& word) { return !kit::pathExists(word); });
  return words;
}

std::string cleaned(std::string_view text, Cleaning cleaning,
                    const std::vector<std::string>& kept = {}) {
  std::string clean;
  while (!text.empty()) {
    const auto path =
        std::ranges::find_if(kept, [&](const std::string& word) { return text.starts_with(word); });
    const std::string_view part =
        path != kept.end() ? std::string_view(*path) : kit::leadingCharacter(text);
    const std::string plain = kit::plainTypography(part);
    // An invisible character after a letter of another script, or in an emoji, is part of it.
    const bool isStray = plain.empty() && (clean.empty() || isAsciiByte(clean.back()));
    const bool changes = cleaning == Cleaning::Spaces ? plain == " " || isStray
                                                      : std::ranges::all_of(plain, isAsciiByte);
    clean += changes && path == kept.end() ? std::string_view(plain) : part;
    text.remove_prefix(part.size());
  }
  return clean;
}

}  // namespace

std::string plainPlayerLine(std::string_view line) {
  constexpr std::string_view kFullWidthEquals = "\uff1d";
  const std::size_t equals = std::min(line.find('='), line.find(kFullWidthEquals));
  if (equals == std::string_view::npos) return kit::plainTypography(line);
  std::string command(line.substr(equals + (line[equals] == '=' ? 1 : kFullWidthEquals.size())));
  // The spaces go first, since they tell where a path starts and ends.
  for (const Cleaning cleaning : {Cleaning::Spaces, Cleaning::Typography}) {
    command = cleaned(command, cleaning, existingPathsIn(command));
  }
  return cleaned(line.substr(0, equals), Cleaning::Spaces) + '=' + command;
}

}  // namespace battleship
