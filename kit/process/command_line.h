#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kit {

/// Splits a command into words at blanks. Quotes and backslashes work as in a shell; nothing else
/// does, so `$`, `*`, `~`, `|` and `>` are plain characters. Throws `InputError` for an open quote.
[[nodiscard]] std::vector<std::string> splitCommandLine(std::string_view line);

/// The file that `program` names, looked up in `PATH` unless it has a slash, for a process that
/// runs in `directory`. Throws `InputError`.
[[nodiscard]] std::string findProgram(const std::string& program,
                                      const std::filesystem::path& directory);
/// The same, but nothing where that throws.
[[nodiscard]] std::optional<std::string> programIfAny(const std::string& program,
                                                      const std::filesystem::path& directory);

/// The words after the `#!` that starts a script; none for any other file.
[[nodiscard]] std::vector<std::string> interpreterLineOf(const std::filesystem::path& file);

/// Throws `InputError` where `execv` would fail on `path`, for a program that another one starts.
void requireRunnable(const std::string& path, const std::filesystem::path& directory);

/// Throws an `InputError` that explains why `execv` failed on `path` with the errno `cause`.
[[noreturn]] void refuseProgram(const std::string& path, int cause);

}  // namespace kit
