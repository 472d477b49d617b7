#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace kit {

/// U+FFFD, which stands for bytes that mean nothing in a file's encoding.
inline constexpr std::string_view kUnknownCharacter = "\xef\xbf\xbd";

/// Turns a file's bytes into UTF-8. They are UTF-8 too, unless a byte-order mark says otherwise.
class Decoder {
 public:
  /// A character that is cut between two blocks comes with the second.
  [[nodiscard]] std::string decode(std::string_view block, bool isLast = true);

 private:
  std::shared_ptr<UConverter> converter_;
};

/// Removes the first line from `text`, with any kind of line ending, and returns it without.
[[nodiscard]] std::string_view takeLine(std::string_view& text);

/// Undoes what word processors, input methods and terminals do to a typed line: dashes, spaces,
/// quotes and full-width forms become ASCII, and colours and invisible characters go.
[[nodiscard]] std::string plainTypography(std::string_view line);

/// The bytes of the UTF-8 character that starts `text`, which is not empty.
[[nodiscard]] std::string_view leadingCharacter(std::string_view text);
/// In any script.
[[nodiscard]] bool isLetter(std::string_view character);

}  // namespace kit
