#include "battleship/ui/menu/menu.h"

#include <fmt/core.h>

#include <array>
#include <optional>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/ui/menu/rules_menu.h"
#include "battleship/ui/narration.h"
#include "battleship/ui/settings.h"

namespace battleship::ui {
namespace {

/// What a part of the menu leads to; nothing if it leads back.
using Outcome = std::optional<CommandLine>;

class Menu {
 public:
  explicit Menu(const MenuServices& services)
      : services_(services), settings_(loadSettings(settingsPath(), &problem_)) {}

  void run() {
    for (std::size_t chosen = 0;;) {
      if (!prompter_) prompter_ = services_.makePrompter();
      if (!problem_.empty()) prompter_->tell("That did not work", sentence(problem_));
      problem_.clear();

      const auto entries = mainEntries();
      std::vector<Choice> choices;
      choices.reserve(entries.size() + 1);
      for (const Entry& entry : entries) choices.push_back(entry.choice);
      choices.push_back({"Quit"});
      chosen = prompter_->choose("Battleship", choices, chosen);
      if (chosen == entries.size()) return;
      follow(entries[chosen]);
    }
  }

 private:
  struct Entry {
    Choice choice;
    std::function<Outcome()> open;
  };

  std::vector<Entry> mainEntries() {
    const auto leadsTo = [](const CommandLine& line) { return [line] { return line; }; };
    return {
        {{"Play the computer", "", "Four levels, from easy to expert."}, [this] { return play(); }},
        {{"Host a game", "", "Wait for a player on the network."}, [this] { return host(); }},
        {{"Join a game", "", "Find a host on the LAN, or type its address."},
         [this] { return join(); }},
        {{"Hot seat", "", "Two players take turns at this keyboard."},
         [this] { return hotSeat(); }},
        {{"Paper sheet", "", "Keep your side of a game against someone with real paper."},
         leadsTo({"sheet", rulesOption()})},
        {{"Resume", "", "Go on with the latest unfinished match."}, leadsTo({"resume"})},
        {{"Replays", "", "Look through your recent matches."}, leadsTo({"replay"})},
        {{"Rules", toString(settings_.rules), sentence(describe(settings_.rules))},
         [this] {
           settings_.rules = chooseRules(*prompter_, settings_.rules);
           return Outcome();
         }},
        {{"Name", settings_.name, "What your opponents see."},
         [this] {
           askName("Your name", settings_.name);
           return Outcome();
         }},
    };
  }

  void follow(const Entry& entry) {
    const Settings before = settings_;
    const Outcome command = entry.open();
    // Settings that cannot be saved still hold for this run, and keep nobody from playing.
    attempt([&] {
      if (settings_ != before) saveSettings(settings_);
    });
    if (!command) return;
    prompter_.reset();
    attempt([&] { services_.run(*command); });
  }

  void attempt(const std::function<void()>& step) {
    try {
      step();
    } catch (const std::runtime_error& error) {
      problem_ = error.what();
    }
  }

  Outcome play() {
    constexpr std::array<const char*, kLevels.size()> kManners{
        "Fires at random, then follows up its hits.", "Hunts in a pattern.",
        "Fires where the most ships could lie.",
        "Works out the odds, and hides its own fleet well."};
    std::vector<Choice> choices;
    std::size_t last = 0;
    for (const Level& level : kLevels) {
      if (level.name == settings_.level) last = choices.size();
      choices.push_back({std::string(level.name), "", kManners[choices.size()]});
    }
    choices.push_back({"Back"});
    const std::size_t chosen = prompter_->choose("Level", choices, last);
    if (chosen == kLevels.size()) return std::nullopt;
    settings_.level = kLevels[chosen].name;
    return CommandLine{"play", "--level=" + settings_.level, rulesOption(), nameOption()};
  }

  Outcome hotSeat() {
    if (!askName("The first player's name", settings_.name)) return std::nullopt;
    if (!askName("The second player's name", settings_.opponent)) return std::nullopt;
    return CommandLine{"play", "--hotseat", rulesOption(), nameOption(),
                       "--opponent=" + settings_.opponent};
  }

  Outcome host() {
    for (;;) {
      const std::size_t chosen =
          prompter_->choose("Host a game",
                            {{"Start", "", "Wait for a guest, who will play by your rules."},
                             passwordChoice(),
                             {"Back"}},
                            0);
      if (chosen == 2) return std::nullopt;
      if (chosen == 0) break;
      askPassword();
    }
    CommandLine line = services_.hostOptions;
    line.insert(line.begin(), {"host", rulesOption()});
    return asPlayer(line);
  }

  Outcome join() {
    for (std::size_t chosen = 0;;) {
      chosen = prompter_->choose(
          "Join a game",
          {{"Look for games on the LAN", "", "Asks the local networks who is hosting."},
           {"Type an address", settings_.address, "As shown on the host's screen."},
           passwordChoice(),
           {"Back"}},
          chosen);
      if (chosen == 3) return std::nullopt;
      if (chosen == 2) askPassword();
      if (Outcome line = chosen == 0 ? joinFound() : chosen == 1 ? joinTyped() : std::nullopt) {
        return line;
      }
    }
  }

  Outcome joinTyped() {
    const auto accept = [this](const std::string& answer) {
      const auto words = splitWords(answer);
      if (words.size() != 1 || words[0].starts_with('-')) {
        throw InputError("an address looks like 192.168.1.20, ann-laptop or 192.168.1.20:7420");
      }
      settings_.address = printable(words[0], words[0].size());
    };
    const Question question{"Join a game", "The host's address, as HOST or HOST:PORT",
                            settings_.address};
    if (!prompter_->ask(question, accept)) return std::nullopt;
    return asPlayer({"join", settings_.address});
  }

  Outcome joinFound() {
    for (;;) {
      prompter_->announce("Looking for games...");
      std::vector<LanGame> games;
      attempt([&] { games = services_.findGames(); });
      std::vector<Choice> choices;
      choices.reserve(games.size() + 2);
      for (const LanGame& game : games) {
        choices.push_back({game.name,
                           toString(game.rules) + (game.needsPassword ? " (password)" : ""),
                           fmt::format("At {}: {}.", game.address, describe(game.rules))});
      }
      choices.push_back({"Look again", "", "A firewall can hide a game: then type its address."});
      choices.push_back({"Back"});
      const std::size_t chosen =
          prompter_->choose(games.empty() ? "No game found" : "Games on the LAN", choices, 0);
      if (chosen > games.size()) return std::nullopt;
      if (chosen == games.size()) continue;

      const LanGame& game = games[chosen];
      if (!game.needsPassword) password_.clear();
      if (game.needsPassword && !askPassword()) continue;
      return asPlayer({"join", game.address, fmt::format("--game={}", game.game)});
    }
  }

  bool askName(const std::string& title, std::string& name) {
    return prompter_->ask({"Name", title, name, kMaxNameLength}, [&](const std::string& answer) {
      if (trim(answer).empty()) throw InputError("a name cannot be empty");
      name = printable(trim(answer), kMaxNameLength);
    });
  }

  bool askPassword() {
    Question question{"Password", "The game's password, or nothing for none", password_};
    question.isSecret = true;
    return prompter_->ask(question, [this](const std::string& answer) { password_ = answer; });
  }

  [[nodiscard]] Choice passwordChoice() const {
    return {"Password", password_.empty() ? "none" : "set", "Keeps others out. It is not stored."};
  }
  [[nodiscard]] std::string rulesOption() const { return "--rules=" + toString(settings_.rules); }
  [[nodiscard]] std::string nameOption() const { return "--name=" + settings_.name; }
  [[nodiscard]] CommandLine asPlayer(CommandLine line) const {
    line.push_back(nameOption());
    if (!password_.empty()) line.push_back("--password=" + password_);
    return line;
  }

  const MenuServices& services_;
  /// What went wrong since the main menu was last shown.
  std::string problem_;
  Settings settings_;
  std::unique_ptr<Prompter> prompter_;
  std::string password_;
};

}  // namespace

void runMenu(const MenuServices& services) { Menu(services).run(); }

}  // namespace battleship::ui
