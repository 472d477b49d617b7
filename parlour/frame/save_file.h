#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// Where one unfinished game is kept.
class SaveFile {
 public:
  /// `GAME.txt` among the user's data.
  explicit SaveFile(std::string_view game);
  /// `GAME_PLAYER_PLAYER.txt` in the current folder. No name can lead out of that folder, and no
  /// two lists of names share a file.
  [[nodiscard]] static SaveFile here(std::string_view game,
                                     const std::vector<std::string>& players);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool holdsGame() const;

  /// Gives `read` the saved game, if there is one, as UTF-8. If the file cannot be read or `read`
  /// throws `InputError`, it is kept under another name, and the result is a notice that says so.
  [[nodiscard]] std::string load(const std::function<void(std::string_view)>& read) const;
  /// In one step. Throws `std::runtime_error` if it cannot.
  void save(std::string_view text) const;
  /// The next game will be a new one.
  void discard() const;

 private:
  SaveFile() = default;
  /// Empty if it holds no game.
  [[nodiscard]] std::string contents() const;

  std::filesystem::path path_;
};

}  // namespace parlour
