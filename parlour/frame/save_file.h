#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// Where one unfinished game is kept. Among the user's data, a game never takes another's place.
class SaveFile {
 public:
  /// Among the user's data: `GAME.txt` is number 1, `GAME-2.txt` number 2, and so on.
  explicit SaveFile(std::string_view game, int number = 1);
  /// Those among the user's data that hold a game, the last played first.
  [[nodiscard]] static std::vector<SaveFile> allOf(std::string_view game);
  /// `GAME_PLAYER_PLAYER.txt` in the current folder. No name can lead out of that folder, and no
  /// two lists of names share a file.
  [[nodiscard]] static SaveFile here(std::string_view game,
                                     const std::vector<std::string>& players);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// 0 in the current folder.
  [[nodiscard]] int number() const { return number_; }
  /// As UTF-8; empty if it holds no game. Throws `InputError` if it cannot be read.
  [[nodiscard]] std::string contents() const;

  /// Gives `read` the saved game, if there is one. If the file cannot be read or `read` throws
  /// `InputError`, it is kept under another name, and the result says so, without a full stop.
  [[nodiscard]] std::string load(const std::function<void(std::string_view)>& read);
  /// In one step, and synced. If the file holds a game that was not loaded or saved through this
  /// object, the first free number is taken instead. Throws `std::runtime_error` if it cannot.
  void save(std::string_view text);
  /// Ends the game that was loaded or saved through this object.
  void discard();

 private:
  SaveFile() = default;
  [[nodiscard]] bool holdsGame() const;
  [[nodiscard]] bool holdsAnotherGame() const;

  std::string game_;
  int number_ = 0;
  std::filesystem::path path_;
  /// What was last loaded or saved, by which this game is told from any other.
  std::string known_;
};

}  // namespace parlour
