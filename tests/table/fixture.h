#pragma once

#include <gtest/gtest.h>

#include "battleship/table/table.h"
#include "support/errors.h"

namespace battleship::table {

using namespace std::chrono_literals;

/// Ada and Grace in browsers, on a board that two shots can clear, with all that is stored.
class TableTest : public testing::Test {
 protected:
  static Entrant person(const char* name) { return {{name}, kit::hashOf(name)}; }

  void open() {
    table.emplace(plan, Table::Options{});
    wait(0s);
  }
  void send(Side side, const Command& command) {
    table->apply(side, command, now);
    store();
  }
  std::string refusal(Side side, const Command& command) {
    return test::messageOf<IllegalMove>([&] { send(side, command); });
  }
  void place(Side side) { send(side, Place{fleets[side]}); }
  void fire(Side side, const char* cell) { send(side, Fire{{GridPosition(cell)}}); }
  void begin() {
    open();
    for (const Side side : kSides) place(side);
  }
  void wait(std::chrono::milliseconds time) {
    table->tick(now += time);
    store();
  }
  /// Builds the table anew from what is stored, as a server does that was down for an hour.
  void restart(std::chrono::milliseconds clockRan = {}) {
    table.emplace(plan, Table::Options{});
    for (const SeriesEntry& entry : series) table->restore(entry);
    if (std::ssize(logs) == table->series().round()) table->resume(logs.back(), clockRan);
    wait(1h);
  }
  [[nodiscard]] View view(std::optional<Side> viewer = Side::A) const {
    return table->viewFor(viewer);
  }

  Plan plan{.setup = {Rules::parse("classic,rows=3,columns=3,fleet=2")},
            .seats = {person("Ada"), person("Grace")}};
  PerSide<Fleet> fleets{parseFleetLine("A1-A2"), parseFleetLine("C2-C3")};
  Time now{};
  std::optional<Table> table;
  std::vector<SeriesEntry> series;
  std::vector<MatchRecord> logs;

 private:
  void store() {
    table->noteLogStored();
    for (const Entry& entry : table->takeEntries()) {
      if (const auto* line = std::get_if<SeriesEntry>(&entry)) series.push_back(*line);
      if (const auto* header = std::get_if<LogHeader>(&entry)) logs.emplace_back(*header);
      if (const auto* line = std::get_if<LogEntry>(&entry)) logs.back().apply(*line);
    }
  }
};

}  // namespace battleship::table
