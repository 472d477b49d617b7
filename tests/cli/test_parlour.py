"""Plays parlour's board games line by line. The numbered cases are those of the games' descriptions."""

import json
import os
import re
import shutil
import unittest

from harness import DATA, PARLOUR, ProgramTest

CHECKERS_GAME = (
    "1,5 2,4 4,2 3,3 2,4 4,2 5,1 3,3 3,5 2,4 3,3 1,5 0,6 2,4 2,2 3,3 2,4 4,2 3,1 5,3 5,5 4,4 5,3 3,5 2,6 4,4 0,2 "
    "1,3 4,6 3,5 1,3 2,4 3,5 1,3 1,1 2,2 1,3 3,1 0,0 1,1 4,4 3,3 1,1 2,2 3,3 1,1 6,2 5,3 1,1 0,0 2,0 1,1 0,0 2,2 "
    "5,3 6,4 7,5 5,3 7,1 6,2 5,3 7,1 6,0 5,1 7,1 6,0 5,1 6,2 3,1 2,0 4,0 5,1 6,0 4,2 6,2 5,1")
ALMONDS_START = "4|3   A A A|2   A A A|1   A A A|0"
REVERSI_START = "7|6|5|4       O X|3       X O|2|1|0"
CHECKERS_AFTER_ONE = ("7   X   X   X   X|6 X   X   X   X|5       X   X   X|4     X|3|2 O   O   O   O|"
                      "1   O   O   O   O|0 O   O   O   O")


def boards(output):
    """Each picture, with its rows joined by bars."""
    return [rows.strip().replace("\n", "|") for rows in re.findall(r"(?m)((?:^\d(?: .*)?\n)+)X +0", output)]


class LineTest(ProgramTest):
    program = PARLOUR
    command = ()

    def play(self, *lines):
        return self.run_program(*self.command, stdin="".join(f"{line}\n" for line in lines)).stdout

    @property
    def file(self):
        return self.folder / ("_".join(self.command) + ".txt")

    def use_sample(self, old="", new=""):
        text = (DATA / "parlour" / self.file.name).read_text()
        self.assertIn(old, text)
        self.file.write_text(text.replace(old, new, 1))

    def use_position(self, rows, turns, mover):
        squares = "\n".join(" ".join(row.ljust(8, ".").replace(".", "E")) for row in rows.split("|"))
        self.file.write_text("\n".join([*self.command, squares, turns, mover]))

    def assert_refuses(self, before, line, cause):
        """It names the cause, changes nothing and asks the same again."""
        self.file.unlink(missing_ok=True)
        *_, asked, answer, again = self.play(*before, line).splitlines()
        self.assertIn(cause, answer)
        self.assertEqual(asked, again)

    def assert_starts_anew(self, cause, start):
        text = self.file.read_text()
        output = self.play()
        self.assertIn(cause, output)
        self.assertEqual(boards(output), [start])
        self.assertEqual((self.folder / re.search(r"kept as (\S+),", output)[1]).read_text(), text)


class NineAlmonds(LineTest):
    command = ("NineAlmonds",)

    def test_cases_1_to_4_bad_input(self):
        self.assert_refuses([], "7,7", "off the board")
        self.assert_refuses([], "", "empty")
        self.assert_refuses([], "2,2,3", "a square is x,y")
        self.assert_refuses(["3,3"], "0,0", "not a valid move")
        self.assert_refuses([], "2,2 to 2,0 to 0,0", "not a valid move")
        self.assert_refuses([], "1" * 5000, "too long")

    def test_cases_5_to_13_a_game_with_a_save_in_mid_chain(self):
        first = "4|3   A A A|2   A   A|1   A   A|0     A"
        self.assertEqual(boards(self.play("2,2", "2,0", "quit", "yes")), [ALMONDS_START, first])
        output = self.play(*"continue 4,2 continue 2,4 continue 0,2 end 1,1 1,3 end 3,2 1,4 continue 1,2 end 0,2 2,2"
                           .split())
        self.assertEqual(list(dict.fromkeys(boards(output))), [
            first, "4|3   A A A|2   A   A A|1   A|0", "4     A|3   A A|2   A   A|1   A|0",
            "4|3     A|2 A A   A|1   A|0", "4|3   A A|2 A     A|1|0", "4   A|3   A|2 A|1|0",
            "4|3|2 A A|1|0", "4|3|2     A|1|0"])
        self.assertIn("\n2,2 to 2,0 to 4,2 to 2,4 to 0,2\n", output)
        self.assertIn("Solved in 4 turns", output)
        self.assertEqual(boards(self.play()), [ALMONDS_START])

    def test_case_14_loose_spacing(self):
        self.use_sample("\nE E A A", "\r\n\n\nE E   A\tA")
        output = self.play()
        self.assertEqual(boards(output), ["4   A|3     A A|2     A A|1   A A A|0"])
        self.assertRegex(output, r"1,2 to 1,4\n\n.*continue or end")

    def test_cases_15_and_16_damaged_saves(self):
        self.file.write_text("dfkdfdkf\n")
        self.assert_starts_anew("line 1 has 'dfkdfdkf'", ALMONDS_START)
        for old, new, cause in [("E A E E", "E A E B", "line 2 has 'B'"), ("1 4", "1 3", "line 10 is not a jump"),
                                ("1 4", "1 0", "empty square"), ("END TRACE", "", "it ends where")]:
            self.use_sample(old, new)
            self.assert_starts_anew(cause, ALMONDS_START)

    def test_case_17_quitting_without_saving(self):
        self.use_sample()
        self.play("quit", "perhaps", "no")
        self.assertEqual(self.file.read_text(), "NO DATA\n")
        output = self.play()
        self.assertEqual(boards(output), [ALMONDS_START])
        self.assertNotIn("cannot be read", output)


class MagicSquare(LineTest):
    command = ("MagicSquare",)

    def test_cases_1_to_3_a_game_with_a_save(self):
        saved = "2|1 9|0 4 3 8"
        self.assertEqual(boards(self.play("0,0 4", "1,0 3", "2,0 8", "0,1 9", "quit", "yes"))[-1], saved)
        output = self.play("1,1 5", "2,1 1", "0,2 2", "1,2 7", "2,2 6")
        self.assertIn("Available pieces: 1 2 5 6 7\n", output)
        self.assertEqual(boards(output)[::5], [saved, "2 2 7 6|1 9 5 1|0 4 3 8"])
        self.assertIn("Solved in 9 turns", output)
        self.assertNotIn("cannot", output)

    def test_case_4_loose_spacing(self):
        self.use_sample("\nE 3", "\n\nE   3")
        self.assertEqual(boards(self.play()), ["2|1   3|0     1"])

    def test_cases_5_and_6_damaged_saves(self):
        for number, cause in [("20", "line 3 has '20'"), ("bb", "line 3 has 'bb'"), ("2", "each number")]:
            self.use_sample("E 3", f"E {number}")
            self.assert_starts_anew(cause, "2|1|0")

    def test_bad_input(self):
        for line, cause in [("1,1", "half of a move"), ("5", "a square is x,y"), ("1,1 10", "available"),
                            ("1,1 4", "available"), ("0,0 5", "taken"), ("1,1 5 6", "one move")]:
            self.assert_refuses(["0,0 4"], line, cause)

    def test_it_says_at_once_that_a_line_is_lost(self):
        output = self.play("0,0 1", "1,0 2", "hint", "1,0 clear").split("X 0 1 2")
        self.assertEqual(["Row 0 cannot be completed" in part for part in output[1:]], [False, False, True, False])
        self.assertIn("no solution", output[3])


class Reversi(LineTest):
    command = ("Reversi", "Alice", "Bob")

    def test_cases_1_to_4_a_move_bad_input_and_a_save(self):
        self.assert_refuses(["4,2"], "7,7", "not a valid move")
        self.assert_refuses(["4,2"], "5,", "a square is x,y")
        self.assert_refuses([], "4,2 5,2", "one move")
        moved = "7|6|5|4       O X|3       X X|2         X|1|0"
        self.assertEqual(boards(self.play("4,2", "quit", "yes")), [REVERSI_START, moved])
        output = self.play()
        self.assertEqual(boards(output), [moved])
        self.assertIn("X = 4\nTotal number of O = 1\n\nBob (O)", output)

    def test_case_5_a_bad_command_line(self):
        for names, cause in [([], "FIRST is missing"), (["A", "A"], "different"), (["A", "\x1b[2J"], "printable")]:
            self.assertIn(cause, self.run_program("Reversi", *names, status=2).stderr)

    def test_case_6_a_full_board(self):
        self.use_position("OOOOOOOO|OOXOOOOO|OXOXXOOO|XXOOXOXO|XXOXOXXO|XXOOOOOO|XXOOOOXO|XXXXXXX.", "30 29", "Bob")
        self.assertIn("X = 24\nTotal number of O = 40\n\nBob (O) is the winner, after 30 turns", self.play("7,0"))

    def test_case_7_one_side_is_wiped_out(self):
        output = self.play(*"3,5 2,5 1,5 4,5 5,5 5,4 5,3 5,2 6,1".split())
        self.assertEqual(boards(output)[-1],
                         "7|6|5   X X X X X|4       X X X|3       X X X|2           X|1             X|0")
        self.assertIn("Bob (O) cannot move, and is skipped.\nAlice (X) is the winner, after 5 turns", output)

    def test_cases_8_and_9_loose_and_damaged_saves(self):
        self.use_sample("\nE E E X X", "\n\nE E E  X X")
        self.assertEqual(boards(self.play()), ["7|6|5       X|4       X X|3       X O|2|1|0"])
        self.use_sample("E E E E E E", "E E E E E C")
        self.assert_starts_anew("line 4 has 'C'", REVERSI_START)

    def test_a_name_is_no_path(self):
        self.command = ("Reversi", "../a b", "/c")
        self.play("4,2", "quit", "yes")
        self.assertEqual(os.listdir(self.folder), ["Reversi_%2E%2E%2Fa%20b_%2Fc.txt"])
        self.assertIn("/c (O), where", self.play())


class Checkers(LineTest):
    command = ("Checkers", "Alice", "Bob")
    CHAIN = ".X.X.X.X|X.X.X|...X.X.X|..X...O|.O.....O|..O.O|.O...O.O|O.O.O.O"

    def test_case_1_a_whole_game(self):
        # The description ends with a man that steps backward. It is refused, and a legal step is taken instead.
        output = self.play(*CHECKERS_GAME.split(), "5,3", "4,2", "6,4")
        self.assertEqual(re.findall(".*not a valid move", output), ["6,2 to 5,1 is not a valid move"])
        self.assertEqual(len(boards(output)), 40)
        self.assertEqual(boards(output)[-1], "7   X   X   X   X|6             X|5|4             B|3|2     B|1|0     B")
        self.assertIn("Black Pieces = 8\nTotal number of White Pieces = 0\n\nAlice (X) is the winner", output)

    def test_cases_2_to_5_bad_input_and_a_save(self):
        self.assert_refuses(["1,5", "2,4"], "0,3", "no piece of yours")
        self.assert_refuses(["1,5", "2,4"], "0.3", "a square is x,y")
        self.assert_refuses(["1,5", "2,4"], "5,", "a square is x,y")
        self.play("quit", "yes")
        self.assertEqual(self.file.read_text(), (DATA / "parlour" / self.file.name).read_text())
        self.assertEqual(boards(self.play()), [CHECKERS_AFTER_ONE])
        self.assertIn("SECOND is missing", self.run_program("Checkers", "Alice", status=2).stderr)

    def test_case_6_crowning(self):
        self.use_position(".X.X.X.X|X.X.X.X|...X|....X.X|...O|X.O.O.O|.O.O.O.O|O...O.O", "5 5", "Alice")
        self.assertTrue(boards(self.play("0,2", "2,0"))[-1].endswith("|1       O   O   O|0 O   B   O   O"))

    def test_case_7_the_last_capture(self):
        self.use_position("...W|....W|.....B|||||", "36 35", "Bob")
        self.assertIn("Bob (O) is the winner, after 36 turns", self.play("4,6", "6,4"))

    def test_case_8_loose_spacing(self):
        self.use_sample("\nE E X E E", "\n\nE E X E   E")
        self.assertEqual(boards(self.play()), [CHECKERS_AFTER_ONE])

    def test_cases_9_and_10_a_double_jump_with_a_save_in_it(self):
        self.use_position(self.CHAIN, "5 5", "Alice")
        self.assertIn("Type yes or no", self.play("7,5", "5,3", "quit", "yes").split("X 0")[-1])
        output = self.play("yes", "0,2", "2,4", "3,1")
        self.assertIn("5,3 to 0,2 is not a valid move", output)
        self.assertIn("Only the piece on 5,3", output)
        self.assertIn("|3   O           O|2     O|1   O   X   O   O|", boards(output)[-1])
        self.assertIn("White Pieces = 10\n\nBob", output)

    def test_a_chain_may_be_cut_short_and_a_stuck_player_is_skipped(self):
        self.use_position(self.CHAIN, "5 5", "Alice")
        self.assertIn("White Pieces = 11\n\nBob", self.play("7,5", "5,3", "no"))
        self.use_position("||||||.......X|O.....O", "5 5", "Bob")
        self.assertIn("Alice (X) cannot move, and is skipped.\nBob", self.play("0,0", "1,1"))


class OwnCommands(LineTest):
    def test_english_rules_compel_a_capture_and_its_chain(self):
        self.command = ("checkers",)
        output = self.play("1,5 0,4", "0,2 1,3", "2,6 1,5", "1,3 2,4", "7,5", "1,5 3,3", "2,2 4,4", "quit", "yes")
        self.assertIn("a capture is compulsory", output)
        output = self.play("end", "2,6")
        self.assertIn("must be finished", output)
        self.assertIn("Black Pieces = 10", output)

    def test_undo_takes_back_the_bots_answer_too_and_outlives_a_resume(self):
        self.command = ("reversi", "--second", "easy")
        self.assertEqual(len(boards(self.play("4,2"))), 3)
        self.command = ("reversi",)
        output = self.play("undo", "undo")
        self.assertEqual(boards(output)[-1], REVERSI_START)
        self.assertIn("no move to undo", output)

    def test_every_game_has_rules_and_a_hint_that_can_be_played(self):
        for self.command in [("dots", "--rows", "1"), ("almonds",), ("magic",), ("reversi",), ("checkers",)]:
            output = self.play("?", "hint")
            self.assertIn("bottom left", output)
            self.assertIn("Took back", self.play(re.search(r"Hint: (.*)", output)[1], "undo"))

    def test_bots_alone_finish_every_game_and_leave_the_save_alone(self):
        shutil.copytree(DATA / "parlour", self.folder / "data" / "parlour")
        bots = ["--first", "easy", "--second", "random"]
        for game, *options in [["dots", *bots, "--third", "hard", "--fourth", "expert", "--rows", 10, "--columns", 10],
                               ["almonds", "--first", "expert"], ["magic", "--first", "expert"],
                               ["reversi", *bots], ["checkers", "--rules", "casual", *bots]]:
            self.command = (game, *options, "--seed", 1)
            self.assertRegex(self.play().splitlines()[-1], "winner|draw|Solved")
            self.command = (game,)
            self.assertIn("resumed", self.play())

    def test_dots_on_five_buttons(self):
        self.command = ("dots", "--rows", 1, "--columns", 2)
        output = self.play(*"enter enter enter left enter enter enter enter enter right enter".split())
        self.assertEqual(output.count("\nX   0   1\n"), 12)
        self.assertIn("  +---+===+\n0 | B |[ ]\n  +---+   +\n", output)
        self.assertTrue(output.splitlines()[-1].startswith("Player 2 (B), which edge"))

    def test_a_save_that_fails_keeps_the_game_going(self):
        self.command = ("reversi",)
        (self.folder / "data").write_text("in the way")
        output = self.play("4,2", "quit", "yes", "back", "5,2")
        self.assertEqual(len(boards(output)), 3)
        self.assertNotIn("is saved", output)

    def test_a_move_onto_ones_own_piece_does_not_pick_that_one(self):
        self.command = ("almonds",)
        self.assertIn("1,1 to 3,3 is not a valid move", self.play("1,1 to 3,3"))

    def test_the_menu_offers_only_the_seats_that_there_are_and_outlives_a_refusal(self):
        self.assertNotIn("Player 3", self.play("1"))
        self.assertRegex(self.play("6", "3", "8", "1"), r"(?s)7 people do not fit in 5 seats.*Games")

    def test_the_menu_line_by_line(self):
        output = self.play("2", "1", "2,2 to 2,0", "quit", "yes", "2", "1", "undo")
        self.assertIn("Took back 2,2 to 2,0", output)


class Notations(LineTest):
    def test_reversi_takes_f5_and_then_answers_in_kind(self):
        self.command = ("reversi", "--new", "--second", "easy", "--seed", 1)
        self.assertEqual(boards(self.play("F5")), boards(self.play("5,3")))
        self.assertRegex(self.play("5,3", "hint"), r"(?s)plays \d,\d\..*Hint: \d,\d\n")
        self.assertRegex(self.play("f5", "hint", "a1", "undo"),
                         r"(?s)plays [a-h]\d\..*Hint: [a-h]\d\n.*a1 is not a valid.*Took back f5")

    def test_checkers_takes_a_move_or_its_squares_one_by_one(self):
        for self.command in [("checkers", "--new"), ("Checkers", "Alice", "Bob")]:
            expected = boards(self.play("5,5 4,4", "2,2 3,3", "4,4 2,2", "quit", "no"))
            self.assertEqual(len(expected), 4)
            self.assertEqual(boards(self.play("11-15", "22", "18", "15x22", "quit", "no")), expected)

    def test_a_game_from_a_fen_is_resumed_in_mid_chain_and_undone(self):
        self.command = ("checkers", "--position", '[FEN "B:W6,7,14,15:B2."]')
        output = self.play("2x18", "2x9")
        self.assertIn("could be 2x9x18 or 2x11x18", output)
        self.command = ("checkers",)
        resumed = boards(self.play("9x18", "undo", "undo"))
        self.assertEqual([resumed[0], resumed[-1]], boards(output)[::-1])

    def test_solve_and_perft_start_from_moves_or_a_position(self):
        self.assertEqual(self.run_json("solve", "reversi", "--moves", "e6f4e3f6g5d6e7f5c5")["score"], -64)
        self.assertEqual(self.run_json("solve", "reversi", "--position", "--O" + "*" * 61, "--to-move", "*")["best"],
                         "B1")
        # The four first moves of Reversi are alike, so each leads to a quarter of the published count.
        self.assertEqual(self.run_json("perft", "reversi", "--moves", "F5", "--depth", 5)["nodes"], 8200 // 4)
        for fen in ["B:W21-32:B1-12", "W:W21-32:B1-12"]:
            self.assertEqual(self.run_json("perft", "checkers", "--position", fen, "--depth", 5)["nodes"], 7361)
        self.assertIn("at move 2", self.run_program("solve", "reversi", "--moves", "f5f5", status=2).stderr)


def is_optimised():
    cache = os.path.join(os.path.dirname(PARLOUR), "CMakeCache.txt")
    with open(cache) as lines:
        return "CMAKE_BUILD_TYPE:STRING=Release\n" in lines


class Engines(ProgramTest):
    program = PARLOUR

    def test_small_figures(self):
        self.assertEqual(self.run_json("perft", "checkers", "--depth", 5)["nodes"], 7361)
        self.assertEqual(self.run_json("solve", "dots", "--rows", 2, "--columns", 2), {"score": 2})
        self.assertEqual(self.run_json("solve", "magic", "--size", 3, "--count"), {"solutions": 8})
        self.assertEqual(self.run_json("solve", "almonds")["turns"], 4)
        ending = self.run_json("solve", "reversi", "--position", "--O" + "X" * 61, "--to-move", "X")
        self.assertEqual(ending["best"], "B1")
        self.assertEqual(self.run_json("solve", "almonds", "--position", "A" + "-" * 24), {"turns": None, "moves": []})

    @unittest.skipUnless(is_optimised(), "these take minutes without the optimiser")
    def test_large_figures(self):
        ffo40 = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X--------"
        self.assertEqual(self.run_json("solve", "reversi", "--position", ffo40, "--to-move", "X"),
                         {"score": 38, "best": "A2"})
        self.assertEqual(self.run_json("perft", "reversi", "--depth", 10)["nodes"], 24571284)
        self.assertEqual(self.run_json("perft", "checkers", "--depth", 10)["nodes"], 18391564)
        self.assertEqual(self.run_json("solve", "dots"), {"score": -3})
        self.assertEqual(self.run_json("solve", "magic", "--size", 4, "--count"), {"solutions": 7040})
        for order in range(3, 10):
            rows = self.run_json("solve", "magic", "--size", order)["square"]
            diagonals = [[row[at] for at, row in enumerate(way)] for way in (rows, rows[::-1])]
            self.assertEqual(len({sum(line) for line in [*rows, *zip(*rows), *diagonals]}), 1)
            self.assertEqual(sorted(sum(rows, [])), list(range(1, order * order + 1)))
        for game in ("reversi", "checkers", "dots"):
            result = self.run_json("match", game, "expert", "medium", "--games", 2, "--seed", 1)
            self.assertEqual(result["wins"], 2, game)

    def test_a_match_over_gtp_with_our_own_engine(self):
        result = self.run_json("match", "reversi", "random", f"gtp={PARLOUR} gtp --level medium --seed 1",
                               "--games", 6, "--seed", 1)
        self.assertEqual((result["wins"], result["losses"], result["draws"]), (0, 6, 0))
        self.assertLess(result["elo"], 0)

    @unittest.skipUnless(os.path.exists("/usr/games/gtp-rhino"), "Debian's grhino is not installed")
    def test_a_match_against_gtp_rhino(self):
        result = self.run_json("match", "reversi", "random", "gtp=/usr/games/gtp-rhino", "--games", 4, "--seed", 1)
        self.assertGreater(result["losses"], 2)

    def test_an_engine_may_resign_and_is_told_to_quit(self):
        (self.folder / "engine.sh").write_text(r"""while read -r line; do echo "$line" >> heard
            case $line in genmove*) printf '=\tResign\r\n\r\n';; *) printf '=\n\n';; esac; done""")
        result = self.run_json("match", "reversi", "random", "gtp=sh engine.sh", "--games", 4)
        self.assertEqual((result["wins"], result["losses"], result["draws"]), (4, 0, 0))
        heard = (self.folder / "heard").read_text().splitlines()
        self.assertEqual((heard.count("clear_board"), heard.count("quit"), heard[-1]), (4, 1, "quit"))

    def test_an_engine_that_fails_is_named(self):
        for command, cause in [("true", "no answer"), ("cat", "answered 'boardsize 8'"),
                               (r"""sh -c 'while read l; do printf "= A1\n\n"; done'""", "illegal move 'A1'")]:
            self.assertIn(cause, self.run_program("match", "reversi", "easy", f"gtp={command}", status=1).stderr)

    def test_bad_arguments(self):
        for line in ["dots --rows 11", "magic --size 2", "checkers --rules polish", "perft chess",
                     "solve dots --rows 4 --columns 4", "solve magic --size 5 --count", "match dots easy clever",
                     "solve reversi --position XO --to-move X", "match checkers easy gtp=cat",
                     "dots --players 2 --third easy"]:
            self.assertEqual(self.run_program(*line.split(), status=2).stdout, "")

    def test_a_seed_fixes_a_match(self):
        results = [self.run_json("match", "checkers", "easy", "easy", "--seed", seed) for seed in (1, 1, 2)]
        self.assertEqual(len({json.dumps(result) for result in results}), 2)
        self.assertEqual(sum(results[0][key] for key in ("wins", "losses", "draws")), 20)


if __name__ == "__main__":
    unittest.main()
