#pragma once

#include <string>
#include <string_view>

namespace battleship {

/// A line of a players' file without what a word processor or a web page has done to it: no-break
/// spaces, invisible characters, and in the command also curly quotes, dashes and full-width forms.
/// The name keeps its spelling, and so does the path of a file that exists.
[[nodiscard]] std::string plainPlayerLine(std::string_view line);

}  // namespace battleship
