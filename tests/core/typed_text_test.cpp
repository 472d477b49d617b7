#include <fmt/core.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>

#include "battleship/core/errors.h"
#include "battleship/core/fleet_text.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/shot_list.h"
#include "battleship/core/text.h"
#include "battleship/core/text_decoding.h"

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

std::string shotsIn(const std::string& text) {
  return outcomeOf([&] {
    std::string shots;
    for (const Shot& shot : parseShotList(text, {}).shots) shots += toString(shot) + ';';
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

TEST(TextDecoding, ReadsEveryEncodingAndLineEnding) {
  const std::vector<std::string> lines{"ä–", "", "b"};
  for (const std::string& bytes :
       {"ä–\n\nb"s, "\xef\xbb\xbfä–\r\n\r\nb\r\n"s, "\xe4\x96\r\rb\r"s, "ä–\r\r\n\r\r\nb"s,
        "\xff\xfe\xe4\0\x13\x20\n\0\n\0b\0"s, "\xe4\0\x13\x20\n\0\n\0b\0"s,
        "\xfe\xff\0\xe4\x20\x13\0\n\0\n\0b"s,
        "\xff\xfe\0\0\xe4\0\0\0\x13\x20\0\0\n\0\0\0\n\0\0\0b\0\0\0"s}) {
    EXPECT_EQ(decodeLines(bytes), lines) << quote(bytes);
  }
  EXPECT_EQ(decodeText("\xff\xfe"s + "a\0b"s), "a\xef\xbf\xbd");
  EXPECT_EQ(plainTypography("Ｂ２\u00a0—\u200b“x”"), "B2 -\"x\"");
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
                     {"", "{c} {r} {d} {n}"},
                     {"", "{a}-{d}-{n}"},
                     {"", "{a},{way},{n}.0"},
                     {"", "{b} {back} {n}"},
                     {"", "{a};{d};{n}E+00"},
                     {"", "{a};{d};{n},00"},
                     {"", "{a} {d}{n}"},
                     {"", "{n},{a},{d}"},
                     {"", "{d} {n} {a}"},
                     {"", "{name};{n};{a};{way}"},
                     {"", "{name} ({n}): {a} {way}"},
                     {"", "{i}. {a}-{b}"},
                     {"", "{i}) {r} {c} {d} {n}"},
                     {"", "#{i} {a} {b}"},
                     {"", "- {a}-{b}"},
                     {"", "{name} {i}: {a}-{b}"},
                     {"", "{name} #{i} {a} {b} # was A1"},
                     {"", "S{i}: {a}-{b}"},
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
           {"###..\n.....\n#....\n.....\n..#..", "line 5: the grid has more than"},
           {"  5 4 3 2 1\nA # # # . .\nB . . . . .\nC # . . . .\nD . . . . .",
            "line 1: the grid's columns"},
           {"Row,Column,End\nA,n/a,A3\nD,1,D1", "line 2: 'n/a' is not a column number"},
           {std::string(50'001, 'x'), "too long"},
           {"###..\n...#.\n.....\n.....", "line 1: A1-A3 touches"},
           {"  A B C D E\n1 # # # . .\n2 . . . . .\n3 # . . . .\n4 . . . . .",
            "letters on its columns"},
           {",,,,\nX,X,X,,\n,,,,\nX,,,,\n,,,,", "ambiguous"},
           {"###..\n.....\n#....\n.....\nD3-D5", "line 5: D3-D5 is not in the grid"}}) {
    expectRefusal(fleetIn(text, rules), cause);
  }
  EXPECT_EQ(fleetIn("Plan B2\nCruiser: A1 A2 A3\nDinghy: D2", rules), "A1-A3 D2-D2");
  EXPECT_EQ(fleetIn("My fleet: d2 a1-a3", rules), "A1-A3 D2-D2");
  EXPECT_EQ(fleetIn("  1 2 3 4 5\nA X X X\nB\nC\nD   X", rules), "A1-A3 D2-D2");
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

TEST(ShotList, NeverPassesOverAMistypedShot) {
  for (const std::string bad :
       {"B8 mis", "B8", "miss", "B miss", "G1O hit", "G1O hti", "K1 miss", "B0 hit", "B8 sunk 6",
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
