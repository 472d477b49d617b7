#pragma once

#include <optional>
#include <string>

#include "battleship/ui/menu/menu.h"
#include "battleship/ui/settings.h"

namespace battleship::ui {

/// The menu's questions about hosting and joining. Each way gives nothing if the user goes back.
class NetworkMenu {
 public:
  NetworkMenu(Prompter& prompter, const MenuServices& services, Settings& settings)
      : prompter_(prompter), services_(services), settings_(settings) {}

  [[nodiscard]] std::optional<CommandLine> host();
  [[nodiscard]] std::optional<CommandLine> join();

 private:
  std::optional<CommandLine> joinTyped();
  std::optional<CommandLine> joinFound();
  bool askPassword();
  [[nodiscard]] Choice passwordChoice() const;
  [[nodiscard]] CommandLine asPlayer(CommandLine line) const;

  Prompter& prompter_;
  const MenuServices& services_;
  Settings& settings_;
  std::string password_;
};

}  // namespace battleship::ui
