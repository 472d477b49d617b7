#include "battleship/ui/menu/menu.h"

#include <array>
#include <optional>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/ui/menu/network_menu.h"
#include "battleship/ui/menu/rules_menu.h"
#include "battleship/ui/narration.h"
#include "battleship/ui/settings.h"

namespace battleship::ui {
namespace {

/// What a part of the menu leads to; nothing if it leads back.
using Chosen = std::optional<CommandLine>;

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
    std::function<Chosen()> open;
  };

  std::vector<Entry> mainEntries() {
    const auto leadsTo = [](const CommandLine& line) { return [line] { return line; }; };
    return {
        {{"Play the computer", "", "Four levels, from easy to expert."}, [this] { return play(); }},
        {{"Host a game", "", "Wait for a player on the network."},
         [this] { return NetworkMenu(*prompter_, services_, settings_).host(); }},
        {{"Join a game", "", "Find a host on the LAN, or type its address."},
         [this] { return NetworkMenu(*prompter_, services_, settings_).join(); }},
        {{"Hot seat", "", "Two players take turns at this keyboard."},
         [this] { return hotSeat(); }},
        {{"Paper sheet", "", "Keep your side of a game against someone with real paper."},
         leadsTo({"sheet", rulesOption()})},
        {{"Resume", "", "Go on with the latest unfinished match."}, leadsTo({"resume"})},
        {{"Replays", "", "Look through your recent matches."}, leadsTo({"replay"})},
        {{"Rules", toString(settings_.rules), sentence(describe(settings_.rules))},
         [this] {
           settings_.rules = chooseRules(*prompter_, settings_.rules);
           return Chosen();
         }},
        {{"Name", settings_.name, "What your opponents see."},
         [this] {
           askName("Your name", settings_.name);
           return Chosen();
         }},
    };
  }

  void follow(const Entry& entry) {
    const Settings before = settings_;
    const Chosen command = entry.open();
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

  Chosen play() {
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

  Chosen hotSeat() {
    if (!askName("The first player's name", settings_.name)) return std::nullopt;
    if (!askName("The second player's name", settings_.opponent)) return std::nullopt;
    return CommandLine{"play", "--hotseat", rulesOption(), nameOption(),
                       "--opponent=" + settings_.opponent};
  }

  bool askName(const std::string& title, std::string& name) {
    return prompter_->ask({"Name", title, name, kMaxNameLength}, [&](const std::string& answer) {
      if (trim(answer).empty()) throw InputError("a name cannot be empty");
      name = printable(trim(answer), kMaxNameLength);
    });
  }

  [[nodiscard]] std::string rulesOption() const { return "--rules=" + toString(settings_.rules); }
  [[nodiscard]] std::string nameOption() const { return "--name=" + settings_.name; }

  const MenuServices& services_;
  /// What went wrong since the main menu was last shown.
  std::string problem_;
  Settings settings_;
  std::unique_ptr<Prompter> prompter_;
};

}  // namespace

void runMenu(const MenuServices& services) { Menu(services).run(); }

}  // namespace battleship::ui
