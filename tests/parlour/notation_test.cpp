#include <gtest/gtest.h>

#include <set>

#include "kit/errors.h"
#include "kit/random.h"
#include "parlour/rules/pdn.h"
#include "parlour/rules/reversi_notation.h"
#include "support/errors.h"

namespace parlour {
namespace {

using Refusals = std::vector<std::array<std::string, 2>>;

void expectRefused(const Refusals& refusals, const std::function<void(const std::string&)>& read) {
  for (const auto& refusal : refusals) {
    const auto message = battleship::test::messageOf<kit::InputError>([&] { read(refusal[0]); });
    EXPECT_NE(message.find(refusal[1]), std::string::npos) << refusal[0] << ": " << message;
  }
}

TEST(Transcript, ReadsAlikeHoweverItIsTyped) {
  // The Tiger opening.
  const std::string tiger =
      "----------------"
      "--XO----"
      "--XXX---"
      "---OXX--"
      "---O----"
      "---------------- O";
  for (const char* typed : {"F5D6C3D3C4", "f5d6c3d3c4", "F5d6 C3d3\nC4\r\n", "f5, d6, c3, d3, c4",
                            "1. f5 d6 2.c3 d3 3. c4"}) {
    EXPECT_EQ(textOf(afterTranscript({}, typed)), tiger) << typed;
  }
}

TEST(Transcript, TheShortestGameIsAWipeOut) {
  const Reversi end = afterTranscript({}, "E6F4E3F6G5D6E7F5C5");
  EXPECT_EQ(countOf(end.discsOf(0)), 13);
  EXPECT_EQ(countOf(end.discsOf(1)), 0);
}

TEST(Transcript, PassesMayBeWrittenOrLeftOut) {
  kit::Random random(1);
  int passes = 0;
  for (int game = 0; game < 50; ++game) {
    Reversi position;
    std::string full;
    std::string implied;
    while (!position.moves().empty()) {
      const Move move = random.pick(position.moves());
      position = position.after(move);
      full += reversiName(move);
      implied += move == kPass ? "" : reversiName(move);
      passes += move == kPass ? 1 : 0;
    }
    EXPECT_EQ(afterTranscript({}, full), position);
    EXPECT_EQ(afterTranscript({}, implied), position);
    EXPECT_EQ(parseReversi(textOf(position)), position);
  }
  EXPECT_GT(passes, 10);
}

TEST(Transcript, NamesTheMoveThatIsWrong) {
  expectRefused({{"f5f5", "at move 2, F5 is not a valid move: it is taken"},
                 {"f5d6a1", "at move 3, A1 is not a valid move: it turns no disc"},
                 {"f5d", "at move 2, 'd' does not start with a square"},
                 {"f55", "at move 1, 'f55'"},
                 {"f5i6", "at move 2, 'i6'"},
                 {"f5 pass", "there is a disc to put"},
                 {"E6F4E3F6G5D6E7F5C5A1", "the game is over"}},
                [](const std::string& text) { (void)afterTranscript({}, text); });
}

TEST(ReversiPosition, TakesStarsRowsAndTheSideToMove) {
  const std::string rim(27, '-');
  EXPECT_EQ(parseReversi(rim + "O*------*O" + rim, 0), Reversi{});
  EXPECT_EQ(parseReversi(rim + "ox...\n...xo" + rim + " *; F5:+0;"), Reversi{});
  expectRefused({{rim + "OX------XO" + rim + "X", "64 squares, not 65"},
                 {rim + "OX------XO" + rim + " O", "another side to move"},
                 {rim + "OX------X0" + rim, "square E5"}},
                [](const std::string& text) { (void)parseReversi(text, 0); });
}

TEST(Pdn, BlackHasTheSevenKnownFirstMoves) {
  std::set<std::string> names;
  for (const Move move : Checkers{}.moves()) {
    names.insert(pdnName({squareAt(originOf(move)), squareAt(targetOf(move))}));
  }
  EXPECT_EQ(names,
            (std::set<std::string>{"9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"}));
  EXPECT_EQ(pdnSquare("1"), (Square{1, 7}));
  EXPECT_EQ(pdnSquare("29"), (Square{0, 0}));
}

TEST(Pdn, PlaysTheCanalejasCannonball) {
  const std::string opening =
      "1. 11-16 23-18 2. 16-20 24-19 3. 8-11? 19-15! 4. 10x19 18-14 5. 9x18 ";
  for (const char* shot :
       {"22x8 4x11 27-24 20x27 31x8", "22x15x8 4x11 27-24 20x27 31x24x15x8",
        "22-8, 4-11, 27-24, 20-27, 31-15-8", "22 X 8 4×11 27–24 20:27 8... 31x8"}) {
    EXPECT_EQ(fenOf(afterPdnMoves({}, opening + shot)), "B:W8,21,25,26,28,29,30,32:B1,2,3,5,6,7,12")
        << shot;
  }
}

TEST(Pdn, RefusesEndsThatTwoChainsShare) {
  const Checkers fork = parseFen("B:W6,7,14,15:B2");
  EXPECT_EQ(fenOf(afterPdnMoves(fork, "2x9x18")), "W:W7,15:B18");
  EXPECT_EQ(fenOf(afterPdnMoves(fork, "2x11x18")), "W:W6,14:B18");
  expectRefused({{"2x18", "2x18 is ambiguous: it could be 2x9x18 or 2x11x18"},
                 {"2x9", "does not finish its chain"}},
                [&](const std::string& text) { (void)afterPdnMoves(fork, text); });
  EXPECT_EQ(fenOf(afterPdnMoves(parseFen("B:W6,7,14,15,32:BK2"), "2x2")), "W:W32:BK2");
}

TEST(Pdn, SaysWhyAMoveIsRefused) {
  expectRefused({{"11-14", "the piece on 11 has 11-15 or 11-16"},
                 {"22-18", "Black has no piece on 22"},
                 {"1-5", "the piece on 1 cannot move"},
                 {"11x15", "captures nothing"},
                 {"11-15 22-18 9-13",
                  "at move 3, 9-13 is not a valid move: a capture is compulsory, with 15x22"},
                 {"11-33", "'33' is not a square"},
                 {"11-", "is not a square"},
                 {"11 15", "not a move such as"}},
                [](const std::string& text) { (void)afterPdnMoves({}, text); });
}

TEST(Fen, ReadsAlikeHoweverItIsTyped) {
  EXPECT_EQ(parseFen("B:W21-32:B1-12").key(), Checkers{}.key());
  for (const char* typed :
       {"W:WK10,K11,18:B1,2,3,K22", "w:b1-3,k22:w18,k10-11", "\"W:W18,K10,K11:B1-3,K22.\"",
        "[FEN \"W:W18,K10,K11:B1-3,K22\"]\r\n", " W : W18, K10, K11 : B1 - 3, K22 .",
        "W:W18,K10,K11:B1-3,K22:H0:F12"}) {
    EXPECT_EQ(fenOf(parseFen(typed)), "W:WK10,K11,18:B1,2,3,K22") << typed;
  }
  EXPECT_EQ(fenOf(parseFen("W:W:BK1:H7")), "W:W:BK1:H7");
}

TEST(Fen, IsRefusedWithTheCause) {
  expectRefused({{"", "starts with the side to move"},
                 {"W21-32:B1-12", "starts with the side to move"},
                 {"B:W21-32", "both sides"},
                 {"B:W21:W22:B1", "second of its kind"},
                 {"B:W21:R1", "does not start with W or B"},
                 {"W:W31-50:B1-20", "'50' is not a square"},
                 {"B:W21 22:B1", "'21 22' is not a square"},
                 {"B:W32-21:B1", "runs backward"},
                 {"B:W12:B1-12", "two pieces on 12"},
                 {"B:W20-32:B1", "White has more than 12"},
                 {"B:W4:B1", "a king is K4"},
                 {"B:W:B", "no pieces"}},
                [](const std::string& text) { (void)parseFen(text); });
}

}  // namespace
}  // namespace parlour
