#include <fmt/format.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <functional>
#include <set>
#include <sstream>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/notation/fleet_text.h"
#include "battleship/notation/shot_list.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

using namespace std::string_literals;
using Cases = std::vector<std::pair<std::string, std::string>>;

constexpr const char* kGerman = "F6-J6 A7-A10 D1-G1 B2-B4 C8-C10 F3-H3 E8-E9 G10-H10 J1-J2 J9-J10";

/// The result, or the error's message.
std::string outcomeOf(const std::function<std::string()>& read) {
  try {
    return read();
  } catch (const InputError& error) {
    return "refused: "s + error.what();
  }
}

std::string fleetIn(const std::string& text, const std::string& rules = "german") {
  return outcomeOf([&] { return toString(parseFleet(text, Rules::parse(rules))); });
}

std::string shotsIn(const std::string& text, const std::string& rules = "german") {
  return outcomeOf([&] {
    std::string shots;
    for (const Shot& shot : parseShotList(text, Rules::parse(rules)).shots)
      shots += toString(shot) + ';';
    return shots;
  });
}

void expectRefusal(const std::string& outcome, const std::string& cause) {
  EXPECT_TRUE(outcome.starts_with("refused: ") && outcome.find(cause) != std::string::npos)
      << outcome << "\nlacks: " << cause;
}

std::string contentsOf(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

/// Seeded fleets, so that every notation meets rows such as D and H that are directions too.
void forEachFleet(const std::function<void(const Fleet&, const std::string& rules)>& check) {
  Random random(1);
  for (const std::string rules : {"german", "russian", "classic", "russian,rows=26,columns=26"}) {
    for (int round = 0; round < 4; ++round) {
      Fleet fleet = findLayout(OpponentGrid(Rules::parse(rules)), kRulesBudget, &random).fleet;
      random.shuffle(fleet);
      check(fleet, rules);
    }
  }
}

std::string listed(const Fleet& fleet, const std::string& pattern) {
  constexpr std::array kNames{"Submarine", "Patrol Boat", "Cruiser", "Battleship", "Carrier"};
  std::string text;
  int number = 0;
  for (const Ship& ship : fleet) {
    const bool isAcross = ship.direction() == Direction::Across;
    text += fmt::format(
        fmt::runtime(pattern + '\n'), fmt::arg("a", toString(ship.bow())),
        fmt::arg("b", toString(ship.stern())), fmt::arg("r", ship.bow().rowLetter()),
        fmt::arg("c", ship.bow().columnNumber()), fmt::arg("R", ship.stern().rowLetter()),
        fmt::arg("C", ship.stern().columnNumber()), fmt::arg("n", ship.length()),
        fmt::arg("d", isAcross ? "h" : "v"), fmt::arg("way", isAcross ? "across" : "down"),
        fmt::arg("back", isAcross ? "left" : "up"), fmt::arg("i", ++number),
        fmt::arg("name", kNames[static_cast<std::size_t>(ship.length() - 1)]));
  }
  return text;
}

struct GridStyle {
  std::string water;
  /// Empty for a letter of its own for each ship.
  std::string ship;
  std::string between;
  bool isLabelled = false;
  std::string edge{};
};

std::string drawn(const Fleet& fleet, const Rules& rules, const GridStyle& style) {
  std::string text;
  for (int row = style.isLabelled ? -1 : 0; row < rules.rows; ++row) {
    text += style.edge;
    if (style.isLabelled) text += row < 0 ? ' ' : static_cast<char>('A' + row);
    for (int column = 0; column < rules.columns; ++column) {
      std::string symbol = row < 0 ? std::to_string(column + 1) : style.water;
      for (std::size_t index = 0; index < fleet.size(); ++index) {
        if (!fleet[index].contains(GridPosition::at(row, column))) continue;
        symbol = style.ship.empty() ? std::string(1, static_cast<char>('A' + index)) : style.ship;
      }
      text += (column > 0 || style.isLabelled ? style.between : "") + symbol;
    }
    text += style.edge + '\n';
  }
  return text;
}

TEST(FleetText, ReadsAndRefusesTheSamples) {
  for (const auto& sample : std::filesystem::directory_iterator("data/fleets/same")) {
    EXPECT_EQ(fleetIn(contentsOf(sample)), kGerman) << sample;
  }
  for (const auto& [file, cause] :
       Cases{{"corner-touch.txt", "line 9: I1-I2 touches F3-H3"},
             {"diagonal.txt", "line 9: I1-J2 is diagonal"},
             {"name-without-length.csv", "line 2: the ship at F6 has no length"},
             {"off-board.txt", "line 10: J10-J11 is off the board"},
             {"overlap.txt", "line 7: C9-D9 overlaps C8-C10"},
             {"ship-extra.txt", "line 11: D4-D5 is an extra ship"},
             {"ship-missing.txt", "missing 1 ship of length 2"},
             {"typo.txt", "line 8: 'G1O' is not a cell"}}) {
    expectRefusal(fleetIn(contentsOf("data/fleets/refused/" + file)), cause);
  }
}

TEST(FleetText, ReadsEveryWayToListShipsAndMissesNoneThatIsLacking) {
  const Cases styles{{"", "{a}-{b}"},
                     {"", "{b} {a}"},
                     {"", "{a}/{b}"},
                     {"", "{a}:{b}"},
                     {"", "{a} to {b}"},
                     {"", "{a}\u00a0—\u00a0{b}"},
                     {"", "{a} -> {b}"},
                     {"", "{a}..{b}"},
                     {"", "“{a}”,“{b}”"},
                     {"", "{r} {c} - {R} {C}"},
                     {"", "{r} {c} {R} {C}"},
                     {"", "{r}-{c}-{R}-{C}"},
                     {"", "{c}{r}-{C}{R}"},
                     {"", "{c}{r} {C}{R}"},
                     {"", "{r}0{c} {R}0{C}"},
                     {"", "{r},{c},{R},{C}"},
                     {"", "{a} {d} {n}"},
                     {"", "{a} {n}{d}"},
                     {"", "{r} {c} {d} {n}"},
                     {"", "{c}{r} {d} {n}"},

                     {"", "{a}-{d}-{n}"},
                     {"", "{a},{way},{n}.0"},
                     {"", "{b} {back} {n}"},
                     {"", "{a};{d};{n}E+00"},
                     {"", "{a};{d};{n},00"},

                     {"", "{n},{a},{d}"},

                     {"", "{name};{n};{a};{way}"},
                     {"", "{name} ({n}): {a} {way}"},
                     {"", "{i}. {a}-{b}"},
                     {"", "{i}) {r} {c} {d} {n}"},
                     {"", "#{i} {a} {b}"},
                     {"", "- {a}-{b}"},
                     {"", "{name} {i}: {a}-{b}"},
                     {"", "{name} #{i} {a} {b} # was A1"},
                     {"", "S{i}: {a}-{b}"},
                     {"Sunday 3/4\nShips: 5 4 3", "U96 {a}-{b} (no touching)"},
                     {"", "{name} ({n}) {a}-{b}"},
                     {"", "{a}-{b} ({name}, not B2)"},
                     {"", "{a}-{b} {d} {n}"},
                     {"", "{name} {r}: {a} {d} {n}"},
                     {"", "{i},{name},{a},{b},{n}"},
                     {"", "{a} {b} {d} {n}"},
                     {"", "{{\"start\": \"{a}\", \"direction\": \"{d}\", \"length\": {n}}},"},
                     {"Plan B2", "{a}-{b}"},
                     {"Plan B2", "{name}: {a}-{b}"},
                     {"Fleet v2, 2026-12-25 10:30", "{a} {b}"},
                     {"Q3 2026\nA 10 x 10 board\n=====", "{a}-{b}"},
                     {"Ann's 2nd try\n```text", "{a} {d} {n}"},
                     {"# A1-A5\n// C1-C4", "{a}-{b}"},
                     {"sep=;\nLength;Note;Direction;Start", "{n};near A1;{d};{a}"},
                     {"ID,Ship,End,Start", "D{i},\"{name}, old\",{b},{a}"},
                     {"#,Row,Column,Dir,Size", "{i},{r},{c},{d},{n}"},
                     {"Column\tLength\tRow\tDirection", "{c}\t{n}\t{r}\t{way}"},
                     {"start_row,end_row,start_col,end_col", "{r},{R},{c},{C}"},
                     {"| Ship | From | To |\n|---|---|---|", "| {name} | {a} | {b} |"},
                     {"Ship   Length   Start   Direction", "{name}   {n}   {a}   {d}"}};
  for (const auto& style : styles) {
    const std::string& top = style.first;
    const std::string& pattern = style.second;
    SCOPED_TRACE(testing::Message() << top << " / " << pattern);
    forEachFleet([&](Fleet fleet, const std::string& rules) {
      const std::string text = top + '\n' + listed(fleet, pattern) + "\nTotal,,,30\n";
      ASSERT_EQ(fleetIn(text, rules), toString(fleet)) << text;
      expectRefusal(
          fleetIn(top + '\n' + listed(fleet, pattern) + listed({fleet[0]}, pattern), rules), "");
      fleet.removeLast();
      expectRefusal(fleetIn(top + '\n' + listed(fleet, pattern), rules), "");
    });
  }
}

TEST(FleetText, ReadsGridsInAnySymbols) {
  const std::vector<GridStyle> styles{{".", "#", ""},
                                      {"0", "1", " "},
                                      {"0", "1", " ", true},
                                      {"~", "S", "", true},
                                      {"-", "O", ""},
                                      {"o", "x", " "},
                                      {"=", "#", ""},
                                      {",", "#", ""},
                                      {"~~", "[]", " "},
                                      {"🌊", "🚢", ""},
                                      {"·", "■", "  ", true},
                                      {"", "X", ","},
                                      {"", "x", ";", true},
                                      {"", "1", "\t"},
                                      {"0.0", "1.0E+00", ","},
                                      {" ", "X", " | ", true, "|"},
                                      {" ", "#", "", false, "|"},
                                      {".", "#", " ", false, "|"},
                                      {".", "", " "},
                                      {".", "", "", true},
                                      {"", "", ",", true},
                                      {"[ ]", "[X]", ""}};
  for (const GridStyle& style : styles) {
    forEachFleet([&](Fleet fleet, const std::string& rules) {
      if (rules == "classic" && !style.ship.empty()) return;
      const std::string text = drawn(fleet, Rules::parse(rules), style);
      ASSERT_EQ(fleetIn(text, rules), toString(fleet)) << text;
      ASSERT_EQ(fleetIn("Battleship\n# plan B2\n\n" + text + "\nX = ship\n", rules),
                toString(fleet))
          << text;
      fleet.removeLast();
      expectRefusal(fleetIn(drawn(fleet, Rules::parse(rules), style), rules), "missing 1 ship");
    });
  }
}

TEST(FleetText, ReadsTouchingShipsOnlyWhereOneReadingIsLegal) {
  const std::string rules = "classic,rows=3,columns=5,fleet=3+2";
  expectRefusal(fleetIn("#####\n.....\n.....", rules), "ambiguous");
  EXPECT_EQ(fleetIn("AABBB\n.....\n.....", rules), "A3-A5 A1-A2");
  EXPECT_EQ(fleetIn("###..\n...##\n.....", rules), "A1-A3 B4-B5");
  EXPECT_EQ(fleetIn("###..\n##...\n.....", rules), "A1-A3 B1-B2");
  EXPECT_EQ(fleetIn("<=>..\n....^\n....v", rules), "A1-A3 B5-C5");
  expectRefusal(fleetIn("AAAAB\n.....\n.....", rules), "A1-A4 has length 4");
}

TEST(FleetText, RefusesWhatItCouldOnlyGuessAt) {
  const std::string rules = "german,rows=4,columns=5,fleet=3+1";
  for (const auto& [text, cause] : Cases{
           {"", "no ships found"},
           {"hello there\nworld", "no ships found"},
           {"Plan D2\nA1-A3", "missing 1 ship of length 1"},
           {"A1-A3\nD1\nBoat: D3", "line 3: D3-D3 is an extra ship"},
           {"A1 h 3.5\nD1", "line 1"},
           {"A1 h -3\nD1", "line 1"},
           {"A1 up 3\nD1", "line 1: the ship of length 3 at A1 runs off the board"},
           {"A1-A3\nD1-", "line 2: the ship at D1 lacks its other end"},
           {"Start,End,Length\nA1,A3,2\nD1,D1,1", "line 2: A1-A3 has length 3, but its row says 2"},
           {"Row,Column,Direction,Length\n1,A,h,3\n4,A,h,1", "line 2: the row is '1'"},
           {"###..\n.....\n....\n#....", "line 3: this row of the grid has 4 cells"},
           {"###..\n.....\n#....", "the grid has 3 rows"},
           {"###..\n.....\n#....\n.....\n..#..", "line 5: the grid has 5 rows"},
           {"  5 4 3 2 1\nA # # # . .\nB . . . . .\nC # . . . .\nD . . . . .",
            "line 1: the grid's columns"},
           {"Row,Column,End\nA,n/a,A3\nD,1,D1", "line 2: 'n/a' is not a column number"},
           {std::string(50'001, 'x'), "too long"},
           {"###..\n...#.\n.....\n.....", "line 1: A1-A3 touches"},
           {"  A B C D E\n1 # # # . .\n2 . . . . .\n3 # . . . .\n4 . . . . .",
            "line 1: the grid's columns"},
           {",,,,\nX,X,X,,\n,,,,\nX,,,,\n,,,,", "ambiguous"},
           {"###..\n.....\n#....\n.....\nD3-D5", "line 5: D3-D5 is not in the grid"}}) {
    expectRefusal(fleetIn(text, rules), cause);
  }
  EXPECT_EQ(fleetIn("Plan B2\nCruiser: A1 A2 A3\nDinghy: D2", rules), "A1-A3 D2-D2");
  EXPECT_EQ(fleetIn("My fleet: d2 a1-a3", rules), "A1-A3 D2-D2");
  expectRefusal(fleetIn("  1 2 3 4 5\nA X X X\nB\nC\nD   X", rules), "");
}

TEST(FleetText, RefusesFormsOutsideTheGrammar) {
  for (const char* pattern : {"{c} {r} {d} {n}", "{a} {d}{n}", "{d} {n} {a}", "{a} {n} not {way}",
                              "{a} {n} horizontal=false"}) {
    forEachFleet([&](const Fleet& fleet, const std::string& rules) {
      expectRefusal(fleetIn(listed(fleet, pattern), rules), "line ");
    });
  }
}

TEST(FleetText, NamesABentShip) {
  const auto onSmallBoard = [](const std::string& text, const std::string& rules) {
    return fleetIn(text, rules + ",rows=6,columns=6");
  };
  expectRefusal(onSmallBoard(contentsOf("data/notation/fleet-bent.txt"), "classic,fleet=3+3"),
                "line 2: B2 B3 C2 is bent");
  for (const std::string rules : {"classic,fleet=3+2+1", "russian,fleet=3+2+1"}) {
    for (const std::string text : {"##....\n.#....\n......\n.##..#\n......\n......",
                                   "AA....\n.A....\n......\n.BB..C\n......\n......",
                                   "A1 A2 B2\nD2 D3\nD6", "A1-A2-B2\nD2-D3\nD6"}) {
      expectRefusal(onSmallBoard(text, rules), "line 1: A1 A2 B2 is bent");
    }
  }
  // The L could be ships of 3 and 2, but those are drawn elsewhere.
  expectRefusal(
      onSmallBoard("###...\n..#...\n..#..#\n.....#\n###...\n......", "classic,fleet=5+3+2"),
      "A1 A2 A3 B3 C3 is bent");
  expectRefusal(
      onSmallBoard("###...\n..#...\n..#...\n......\n......\n......", "classic,fleet=5+3+2"),
      "missing 1 ship of length 5");
  expectRefusal(onSmallBoard("#.....\n.#....\n..#...\n......\n##....\n......", "classic,fleet=3+2"),
                "A1 B2 C3 is diagonal");
  expectRefusal(onSmallBoard("B2 B3 B4 C4\nE4 E5 E6", "classic,fleet=4+3"), "B2 B3 B4 C4 is bent");
  EXPECT_EQ(onSmallBoard("B2 B3 B4 C4", "classic,fleet=2+2"), "B2-B3 B4-C4");
}

TEST(FleetText, SaysThatCellsNeedALetter) {
  for (const std::string& text :
       std::vector<std::string>{contentsOf("data/notation/fleet-two-digits.txt"), "73,74,75",
                                "73-76", "Cruiser 73-74-75", "73\n09", "A1-A4\n73"}) {
    expectRefusal(fleetIn(text, "russian"), "'73' is not a cell: cells need a letter, as in B7");
  }
}

TEST(FleetText, ReadsLabelledGridsJsonAndFlags) {
  const std::string fleet(kit::trim(contentsOf("data/notation/fleet.txt")));
  for (const std::string name :
       {"brackets.txt", "digit-labels.txt", "cells.json", "flags.json", "letters-on-top.txt"}) {
    EXPECT_EQ(fleetIn(contentsOf("data/notation/fleet-" + name), "classic"), fleet) << name;
  }
  expectRefusal(fleetIn(contentsOf("data/notation/fleet-names.csv"), "classic"), "has no length");
  expectRefusal(fleetIn(contentsOf("data/notation/fleet-xy.csv"), "classic"), "line 2: the pair");

  const std::string rules = "german,rows=4,columns=5,fleet=3+2";
  for (const std::string text : {
           "  A B C D\n1 # . . .\n2 # . . .\n3 # . . .\n4 . . . .\n5 . . # #",
           "1 # . . .\n2 # . . .\n3 # . . .\n4 . . . .\n5 . . # #\n  A B C D",
           "ABCD\n#...\n#...\n#...\n....\n..##",
           "  0 1 2 3 4\nA 1 1 1 0 0\nB 0 0 0 0 0\nC 0 0 0 0 1\nD 0 0 0 0 1",
           "[[1 1 1 0 0]\n [0 0 0 0 0]\n [0 0 0 0 1]\n [0 0 0 0 1]]",
           ("['S', 'S', 'S', '~', '~']\n['~', '~', '~', '~', '~']\n"
            "['~', '~', '~', '~', 'S']\n['~', '~', '~', '~', 'S']"),
           "┌─────┐\n│###..│\n│.....│\n│....#│\n│....#│\n└─────┘",
           R"({"board": [[1,1,1,0,0],[0,0,0,0,0],[0,0,0,0,1],[0,0,0,0,1]]})",
           R"(["###..", ".....", "....#", "....#"])",
           R"(["A1-A3", "C5-D5"])",
           R"({"name": "Mine", "ships": [["A2", "A1", "A3"], ["C5", "D5"]]})",
           R"({"a": {"at": 1, "bow": {"row": "A", "col": 1}, "size": 3, "isVertical": false},
               "b": {"cells": ["C5", "D5"], "length": 2}})",
           "Start,Length,Vertical\nA1,3,0\nC5,2,1",
           "Row,Col,End row,End col\nA,1,A,3\nC,5,D,5",
           ("Zerst\xf6rer 1: A1 \x96 A3\r\nT\xfcr 2:\xa0"
            "C5\x97"
            "D5"),
           "Bug;L\xe4nge;Richtung\nA1;3;rechts\nC5;2;runter",
       }) {
    EXPECT_EQ(fleetIn(text, rules), "A1-A3 C5-D5") << text;
  }
  for (const auto& [text, cause] : Cases{
           {"(1,1) (1,3)\n(3,5) (4,5)", "line 1: the pair of numbers 1,1"},
           {R"([{"x": 0, "y": 0, "size": 3, "horizontal": true}])", "the pair of numbers"},
           {"[\n{\"start\": \"A1\", \"end\": \"A3\"},\n{\"start\": \"C5\"\n]", "at line 4"},
           {"{\"a\": \"A1-A3\",\n\"b\": \"C5-E5\"}", "line 2: C5-E5 is off the board"},
           {R"({"a": "A1-A3", "a": "C1-C2", "b": "C5-D5"})", "a key twice"},
           {std::string(99, '[') + "{\"a\": 1}" + std::string(99, ']'), "nested"},
           {"Start,Length,Horizontal\nA1,3,maybe", "line 2: 'maybe'"},
           {"Start,End,Spare\nA1,A3,\nC5,D5,C1-C2", "line 3: 'C1-C2' in the column 'Spare'"},
           {"A1 A2 A4\nC5 D5", "line 1: the cells from A1 to A4 are not one"},
           {"A1-A3 down\nC5-D5", "line 1: A1-A3 does not lie"},
           {"A1-A3\nC5-D5\nCruiser: down 3", "line 3: the ship has no cell"},
           {"A1-A3\nC5-D5\n###..\n.....\n##...\n.....", "line 2: C5-D5 is not in the grid"},
           {"  A B C D\n5 # . . .\n4 # . . .\n3 # . . .\n2 . . . .\n1 . . # #", "must count up"},
       }) {
    expectRefusal(fleetIn(text, rules), cause);
  }
}

TEST(FleetText, KeepsNamedShipsInTheirPlacesAndShufflesTheRest) {
  const Rules rules = Rules::parse("hasbro");
  const auto ordersOf = [&](const std::string& text) {
    std::set<std::string> orders;
    Random random(1);
    for (int round = 0; round < 20; ++round)
      orders.insert(toString(rules, parseFleet(text, rules, random)));
    return orders;
  };
  const std::string usual = "A1-A5 C2-F2 C5-C7 H8-J8 J1-J2";
  const std::string swapped = "A1-A5 C2-F2 H8-J8 C5-C7 J1-J2";
  const std::string others = "A1-A5 C2-F2 J1-J2\n";
  EXPECT_EQ(ordersOf(contentsOf("data/notation/fleet-names.csv")), std::set{usual});
  for (const std::string named :
       {"Submarine: C5 h\nCruiser H8 down", "C5-C7 submarine\nDestroyer: H8-J8",
        R"({"submarine": ["C5", "C6", "C7"], "cruiser": "H8-J8"})"}) {
    EXPECT_EQ(ordersOf(others + named), std::set{swapped}) << named;
  }
  for (const std::string unnamed : {"C5-C7 H8-J8", "Cruiser C5-C7\nCruiser H8-J8"}) {
    EXPECT_EQ(ordersOf(others + unnamed), (std::set{usual, swapped})) << unnamed;
  }
  expectRefusal(fleetIn(others + "Cruiser C5-C7, Submarine H8-J8", "hasbro"),
                "line 2: it names two");
}

TEST(FleetText, ReadsLongShipsAndShipsThatMeetAtCorners) {
  const std::string rules = "classic,rows=2,columns=10,fleet=8+2,touch=corners";
  for (const char* text :
       {"A1 h 8\nB9 2h", "A1 A2 A3 A4 A5 A6 A7 A8\nB9 B10", "########..\n........##"}) {
    EXPECT_EQ(fleetIn(text, rules), "A1-A8 B9-B10") << text;
  }
  expectRefusal(fleetIn("########..\n.......##.", rules), "not along a side");
}

TEST(FleetText, ReadsTypedLines) {
  const auto ships = [](const std::string& line) {
    return outcomeOf([&] {
      std::string text;
      for (const Ship& ship : parseShips(line)) text += toString(ship) + ';';
      return text;
    });
  };
  for (const auto& [line, read] : Cases{{"b7 H 3", "B7-B9;"},
                                        {"H1 H3", "H1-H3;"},
                                        {"H1 4h", "H1-H4;"},
                                        {"B 2 h 3", "B2-B4;"},
                                        {"b2", "B2-B2;"},
                                        {"B2 H3", "B2-H3;"},
                                        {"A1-A5 c1/c4 E1", "A1-A5;C1-C4;E1-E1;"}}) {
    EXPECT_EQ(ships(line), read);
  }
  for (const std::string line : {"", "b7 h", "b7 3", "b7 sideways", "hello"}) {
    expectRefusal(ships(line), "");
  }
  EXPECT_EQ(parseCells("a1, 2b c-3 D 010"), (Salvo{{'A', 1}, {'B', 2}, {'C', 3}, {'D', 10}}));
  for (const char* line : {"", "b", "7", "b7x", "b7 c", "b7 hit"}) {
    EXPECT_THROW((void)parseCells(line), InputError) << line;
  }
}

TEST(ShotList, ReadsShotsAsPeopleWriteThem) {
  for (const std::string text :
       {"B7 miss\nC4 hit\nC5 sunk 2",
        "Sunday, 2026-12-25\n\n# B1 hit\n1. b 7: Miss\n2. 4c - HIT!\n3. c-5 sunk (2)",
        "Game B2\nB7,miss,\nC4,hit,\nC5,sunk,2.0\n,,\nTotal,3",
        "Turn,Note,Cell,Result\n#REF!,\"two\nlines\",B7,miss\n2,,C4,hit\n3,,C5,sunk 2",
        "B7 m\nC4 h\nC5 hit and sunk 2", "miss B7\nhit C4\nsunk 2 C5",
        "Shot;Length;Result;Cell;Turn\n1;;miss;B7;1\n2;;hit;C4;2\n3;2;sunk;C5;3",
        "Row,Column,Result\nB,7,miss\nC,4,hit\nC,5,sunk 2",
        "```\nＢ７ miss\nC4\u00a0hit\nC5\tsunk\t2\n```"}) {
    EXPECT_EQ(shotsIn(text), "B7 miss;C4 hit;C5 sunk 2;") << text;
  }
  EXPECT_EQ(shotsIn("Cell,Result,Turn\nC5,sunk,3"), "C5 sunk;");
  EXPECT_EQ(shotsIn("# nothing yet\n"), "");
  EXPECT_EQ(parseShotList("My shots\n\nB7 miss\n# next\nC4 hit", {}).lines, (std::vector{3, 5}));
}

TEST(ShotList, ReadsFlagsAndJson) {
  for (const std::string& text : std::vector<std::string>{
           contentsOf("data/notation/shots.txt"), contentsOf("data/notation/shots-flags.jsonl"),
           contentsOf("data/notation/shots-sunk-column.csv"),
           "Cell;Hit?;Sunk (Y/N)\nD6;0;0\nG4;1;0\nG5;1;1\nB2;0;0",
           "Target,Outcome,Ship sunk\nD6,miss,\nG4,hit,\nG5,hit,Destroyer\nB2,miss,",
           "Player,Cell,Result\nAnn,D6,miss\nAnn,G4,hit\nAnn,G5,sunk\nAnn,B2,miss",
           "Ann: D6 miss\nAnn: G4 hit\nRound 2\nAnn: G5 sunk the destroyer\nAnn: B2 miss",
           "Shot 1: D6 miss\nShot 2: G4 hit\nShot 3: G5 sunk\nShot 4: B2 miss\nSaved 2026-01-01",
           R"({"shots": ["D6 miss", "G4 hit", "G5 sunk", "B2 miss"]})",
           R"([["D6", "miss"], ["G4", "hit"], ["G5", "sunk"], ["B2", "miss"]])",
           R"({"D6": "miss", "G4": "hit", "G5": "sunk", "B2": "miss"})"}) {
    EXPECT_EQ(shotsIn(text), "D6 miss;G4 hit;G5 sunk;B2 miss;") << text;
  }
}

TEST(ShotList, ReadsWhichShipWasStruck) {
  for (const std::string text :
       {"A1 miss\nB7 hit ship=4\nB8 sunk 2 ship=5",
        "A1 miss\nB7 hit Submarine\nB8 sunk the destroyer",
        "Cell,Result,Ship\nA1,miss,\nB7,hit,4\nB8,sunk,Destroyer",
        R"([{"cell": "A1", "hit": false, "ship": null}, {"cell": "B7", "hit": true, "ship": 4},
            {"cell": "B8", "answer": "sunk 2 ship=5"}])"}) {
    EXPECT_EQ(shotsIn(text, "hasbro"), "A1 miss;B7 hit ship=4;B8 sunk 2 ship=5;") << text;
  }
  EXPECT_EQ(shotsIn("B7 hit 2nd cruiser\nB8 hit", "german,announce=name"), "B7 hit ship=5;B8 hit;");
  EXPECT_EQ(toString(parseShot("b8 sunk 8 ship=1")), "B8 sunk 8 ship=1");
  for (const auto& [text, cause] : Cases{{"Cruiser: B7 hit", "names a ship before its cell"},
                                         {"B7 hit ship=6", "ship=1 to ship=5"},
                                         {"B7 hit frigate", "ship=1 to ship=5"},
                                         {"B7 hit cruiser ship=4", "two ships"},
                                         {"B7 sunk 2 ship=3", "length 3"},
                                         {"B7 miss ship=3", "is a miss"}}) {
    expectRefusal(shotsIn(text, "hasbro"), cause);
  }
}

TEST(ShotList, RefusesWhatCouldChangeTheShots) {
  for (const auto& [text, cause] : Cases{
           {contentsOf("data/notation/shots-negated.txt"), "line 2: 'G4 hit, didn't sink' has"},
           {contentsOf("data/notation/shots-number-pairs.txt"), "line 1: the pair of numbers 4,6"},
           {contentsOf("data/notation/shots-two-players.txt"), "two players"},
           {"Cell,Result\nA1,miss\n\nCell,Result\nA2,miss", "two players"},
           {"Turn,Cell,Result\n1,A1,miss\n1,A2,miss", "two players"},
           {"Cell,Result,Gone\nA1,hit,0\nA2,hit,1", "'Gone'"},
           {"P1: A1 miss\nP2: A2 miss", "two players"},
           {"1: A1 miss\n2: A2 miss\n1: A3 miss", "two players"},
           {"Player 1\nA1 miss\nPlayer 2\nA2 miss", "two players"},
           {"Who,Cell,Result\n1,A1,miss\n2,A2,miss", "two players"},
           {"Tireur,Cell,Result\nAnn,A1,miss\nBob,A2,miss\nAnn,A3,miss", "'Tireur'"},
           {R"({"ann": ["A1 miss"], "bob": ["A2 miss"]})", "two players"},
           {"Cell,Result,Cell,Result\nA1,miss,A2,miss", "more than one cell"},
           {"Cell,Result,Fatal\nA1,hit,no\nA2,hit,yes", "line 3: the column 'Fatal'"},
           {"Cell,Result,Note\nA1,hit,\nA2,hit,it sank", "line 3: the column 'Note'"},
           {"Cell,Result,Sunk\nA1,miss,yes", "two answers"},
           {"Cell,Result,Sunk\nA1,sunk,no", "says no"},
           {"x,y,hit\n4,6,true", "line 2: the pair"},
           {"nearly hit A1", "'nearly'"},
           {"A1 hit=false", "'false'"},
           {"A1 hit?", "in doubt"},
           {"A1 sunk ship=3", "only announce=name"}}) {
    expectRefusal(shotsIn(text), cause);
  }
}

TEST(ShotList, RefusesADrawnBoardOfAnySizeAloneOrBesideShots) {
  for (const std::string name : {"symbols", "labelled", "unmarked-sinking"}) {
    expectRefusal(shotsIn(contentsOf("data/notation/board-" + name + ".txt")),
                  "line 1: this is a drawn board");
  }
  const Fleet marked = parseFleetLine("B2-B3 D5-E5");
  for (GridStyle style : std::vector<GridStyle>{{".", "*", ""},
                                                {"#", "o", ""},
                                                {"#", "X", " "},
                                                {"0", "1", ""},
                                                {"0", "-1", ","},
                                                {"O", "X", ""},
                                                {"~", "H", " "},
                                                {"🌊", "💥", ""},
                                                {"", "M", ","},
                                                {"", "hit", ";"},
                                                {"water", "miss", "\t"},
                                                {" ", "O", "|"},
                                                {"[ ]", "[X]", ""}}) {
    for (const int side : {6, 10}) {
      for (const bool isLabelled : {false, true}) {
        style.isLabelled = isLabelled;
        const std::string board = drawn(marked, {.rows = side, .columns = side}, style);
        for (const std::string& text :
             {board, "My game\n" + board + "A1 miss", "A1 miss\n" + board}) {
          SCOPED_TRACE(text);
          expectRefusal(shotsIn(text), "this is a drawn board");
        }
      }
    }
  }
}

TEST(ShotList, IsEmptyOnlyIfTheFileHasNothingButComments) {
  for (const std::string text :
       {"", "\n \n", "\ufeff", "# B2 hit\n// C3 miss", "######\n# me #\n######"}) {
    EXPECT_EQ(shotsIn(text), "") << text;
  }
  for (const std::string text : {"My shots", "Cell,Result", "=====", ",,,", "Total 3", "Round 2",
                                 "[]", R"({"shots": []})", "I fired twice and got nothing"}) {
    expectRefusal(shotsIn(text), "has no shot");
  }
}

TEST(ShotList, KeepsTitlesApartFromShotsInOtherNotations) {
  for (const std::string title :
       {"Battleship night 3", "25 December", "Ada vs Bob, 2nd try",
        "=====\nShots\n=====", "~*~*~*~", "🚢 Ahoy 🚢", ",,,,,\nAnn,,,,,\n,,,,,", "Мои выстрелы",
        "# ......\n# .##...\n# ..*..."}) {
    EXPECT_EQ(shotsIn(title + "\nA1 miss"), "A1 miss;") << title;
  }
  for (const auto& [line, cause] :
       Cases{{contentsOf("data/notation/shots-row-column-words.txt"),
              "does not say where counting starts"},
             {"Row 1, Column 2, hit", "row 1, column 2 does not say where counting starts"},
             {"col 7 row 2 miss", "row 2, column 7 does not say"},
             {"x 2 y 5 hit", "neither which is the row"},
             {"x3 y7 hit", "more than one cell"},
             {"row two column seven hit", "has no cell"},
             {"73", "needs a letter"},
             {"73 kaboom", "needs a letter"},
             {"Shot 1: 73", "needs a letter"},
             {"Б 7 мимо", "has no cell"},
             {"2:3 x", "has no cell"},
             {"....*.....", "has no cell"},
             {R"({"cell": 12, "hit": true})", "needs a letter"},
             {"Shots: B2", "has no answer"}}) {
    const std::string outcome = shotsIn(line + "\nA1 miss");
    expectRefusal(outcome, "line 1: ");
    expectRefusal(outcome, cause);
  }
  EXPECT_EQ(shotsIn("/* mine */ B2 hit"), "B2 hit;");
}

TEST(ShotList, NeverPassesOverAMistypedShot) {
  for (const std::string bad :
       {"B8 mis", "B8", "miss", "B miss", "G1O hit", "G1O hti", "K1 miss", "B0 hit", "B8 sunk 9",
        "B8 sunk 0", "B8 sunk 2.5", "B8 hit miss", "B8 B9 hit", "B8 no hit"}) {
    expectRefusal(shotsIn(bad + "\nA1 miss"), "line 1: ");
    expectRefusal(shotsIn("A1 miss\n" + bad), "line 2: ");
  }
  expectRefusal(shotsIn("A1 miss\nwhatever\nA2 miss"), "line 2: ");
  expectRefusal(shotsIn("whatever"), "line 1: ");
  expectRefusal(shotsIn("A1 miss\n\na1 hit"), "line 3: A1 is repeated from line 1");
}

}  // namespace
}  // namespace battleship
