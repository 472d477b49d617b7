#include "parlour/frame/saved_games.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "kit/errors.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace parlour {
namespace {

std::string listCommand(const std::string& game) { return "'parlour " + game + " --saved'"; }

/// For `--resume`, which never starts a new game.
ChosenSave numberedSave(const std::string& game, int number,
                        const std::function<Fit(std::string_view)>& fitOf) {
  ChosenSave chosen{SaveFile(game, number)};
  Fit fit = Fit::None;
  const std::string fault = chosen.file.load([&](std::string_view text) {
    fit = fitOf(text);
    chosen.text = text;
  });
  if (!fault.empty()) throw kit::InputError(fault);
  if (fit != Fit::None) return chosen;
  throw kit::InputError(
      fmt::format("{} saved game {}; {} lists them",
                  chosen.text.empty() ? "there is no" : "the options ask for another game than",
                  number, listCommand(game)));
}

ChosenSave fittestSave(const std::string& game, const std::function<Fit(std::string_view)>& fitOf) {
  ChosenSave chosen{SaveFile(game)};
  Fit best = Fit::None;
  for (SaveFile& file : SaveFile::allOf(game)) {
    Fit fit = Fit::None;
    const std::string fault = file.load([&](std::string_view text) {
      fit = fitOf(text);
      if (fit > best) chosen.text = text;
    });
    if (!fault.empty()) chosen.notices.push_back(fault);
    if (fit > best) chosen.file = file;
    best = std::max(best, fit);
  }
  for (std::string& fault : chosen.notices) {
    fault += chosen.text.empty() ? ", and a new game starts." : ", and another is resumed.";
  }
  return chosen;
}

}  // namespace

ChosenSave chooseSave(const std::string& game, const kit::Arguments& options,
                      const std::function<Fit(std::string_view)>& fitOf) {
  const auto number = options.integer("resume", 1, std::numeric_limits<int>::max());
  if (number && options.has("new")) throw kit::InputError("give --new or --resume, not both");
  ChosenSave chosen = number               ? numberedSave(game, *number, fitOf)
                      : options.has("new") ? ChosenSave{SaveFile(game)}
                                           : fittestSave(game, fitOf);
  const bool isNew = chosen.text.empty();
  std::vector<SaveFile> others = SaveFile::allOf(game);
  std::erase_if(others,
                [&](const SaveFile& file) { return !isNew && file.path() == chosen.file.path(); });
  chosen.hasOthers = !others.empty();
  if (isNew && chosen.hasOthers) chosen.notices.emplace_back("This is a new game.");
  if (others.size() == 1) {
    chosen.notices.push_back(
        fmt::format("Your other game is kept: {}.", resumeCommand(game, others[0])));
  } else if (chosen.hasOthers) {
    chosen.notices.push_back(
        fmt::format("Your {} other games are kept: {}.", others.size(), listCommand(game)));
  }
  return chosen;
}

std::string summaryOf(const SaveFile& file, const SaveDescriber& describe) try {
  return describe(file.contents());
} catch (const kit::InputError& error) {
  return std::string("unreadable: ") + error.what();
}

std::string savedGamesText(const std::string& game, const SaveDescriber& describe) {
  const std::vector<SaveFile> files = SaveFile::allOf(game);
  if (files.empty()) return fmt::format("No game of {} is saved.\n", game);
  std::string text;
  for (const SaveFile& file : files) {
    text += fmt::format("{:>3}  {}\n     {}\n", file.number(), summaryOf(file, describe),
                        kit::escaped(file.path()));
  }
  return text + fmt::format("\nThe last played is first, and {} goes on with it.\n",
                            resumeCommand(game, files[0]));
}

std::string resumeCommand(const std::string& game, const SaveFile& file) {
  return fmt::format("'parlour {} --resume {}'", game, file.number());
}

}  // namespace parlour
