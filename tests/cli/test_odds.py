"""The odds command, as a user runs it."""

import json
import os
import pty
import subprocess
import unittest

from harness import DATA, PROGRAM, ProgramTest

SMALL = ("--rules", "classic,rows=4,columns=4,fleet=3+2")


class OddsTest(ProgramTest):
    def odds(self, shots, *args, status=0):
        return self.run_program("odds", "--shots", "-", *args, stdin=shots, status=status)

    def on_terminal(self, **env):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        subprocess.run([PROGRAM, "odds", *SMALL], stdout=theirs, check=True,
                       env=self.env | {"TERM": "xterm-256color", "NO_COLOR": ""} | env)
        return os.read(ours, 65536)

    def test_json_of_an_empty_board(self):
        odds = self.run_json("odds", "--rules", "classic")
        self.assertEqual((odds["exact"], odds["layouts"], odds["best"]), (True, "15046987768", "E5"))
        self.assertEqual([len(row) for row in odds["cells"]], [10] * 10)
        self.assertAlmostEqual(odds["cells"][0][0], 1203741932 / 15046987768, places=12)

    def test_rows_come_first(self):
        odds = self.run_json("odds", "--rules", "classic,rows=1,columns=3,fleet=2")
        self.assertEqual(odds["cells"], [[0.5, 1, 0.5]])

    def test_the_map_reads_without_colour(self):
        text = self.odds("a1 hit\nA2 sunk 2\nb 2 miss\nC3 hit\n", *SMALL).stdout
        self.assertIn("A    X    X   25+   .\nB    .    ^  [50]   .\nC   25+  50#   O   25+\n", text)
        self.assertIn("Layouts:   4 (exact)", text)
        self.assertNotIn("\033", text)

    def test_colour_follows_the_terminal_and_no_color(self):
        self.assertIn(b"\033[", self.on_terminal())
        self.assertNotIn(b"\033[", self.on_terminal(NO_COLOR="1"))
        self.assertNotIn(b"\033[", self.on_terminal(TERM="dumb"))

    def test_a_finished_game_has_no_best_shot(self):
        text = self.odds("A1 hit\nA2 sunk 2\n", "--rules", "classic,fleet=2").stdout
        self.assertIn("every ship is sunk", text)

    def test_the_first_impossible_line_is_named(self):
        for shots, rules, line in [
            ("# mine\nA1 hit\nA2 miss\n\nB1 miss\nJ9 miss\n", "classic", 5),
            ("E5 hit\nF6 hit\nA1 miss\n", "german", 2),
            ("A1 sunk 2\n", "classic", 1),
            ("A1 hit\nA2 hit\nA3 hit\n", "classic,fleet=3", 3),
            ("A1 sunk\nC1 sunk\n", "classic,fleet=1", 2),
        ]:
            with self.subTest(shots):
                done = self.odds(shots, "--rules", rules, "--json", status=2)
                self.assertIn(f"line {line}:", done.stderr)
                self.assertEqual(done.stdout, "")

    def test_a_list_with_no_shot_gets_a_notice(self):
        for shots in ("", "# none yet\n"):
            self.assertIn("has no shots", self.odds(shots, *SMALL).stderr)
        self.assertEqual(self.odds("A1 miss", *SMALL).stderr, "")

    def test_a_zeroed_file_is_no_empty_list(self):
        self.assertIn("line 1: it has zero bytes", self.odds("\0" * 4096, status=2).stderr)
        self.assertIn("line 2: it has zero bytes", self.odds("A1 miss\n" + "\0" * 64, status=2).stderr)

    def test_a_drawn_board_gets_no_odds(self):
        done = self.run_program("odds", "--shots", DATA / "notation" / "board-symbols.txt", status=2)
        self.assertIn("line 1: this is a drawn board", done.stderr)
        self.assertEqual(done.stdout, "")

    def test_a_kill_is_a_sinking(self):
        odds = self.run_json("odds", "--rules", "classic,rows=8,columns=8,fleet=4+3+2,announce=plain",
                             "--shots", DATA / "notation" / "shots-kill.txt")
        self.assertEqual(odds["layouts"], "4558")

    def test_only_a_refusal_has_the_key_error(self):
        good = [{"shots": ["A1 miss"], "id": 7}, {"shots": [], "rules": "open,rows=14,columns=14"}]
        bad = [{"shots": ["My game", "A1 miss"]}, {"shots": ["row 2 col 3 hit"]}, {"shots": [], "misses": ["A1"]}]
        done = self.run_program("odds", "--batch", "--quick", *SMALL, status=2,
                                stdin="\n".join(map(json.dumps, good + bad)))
        exact, sampled, *refusals = map(json.loads, done.stdout.splitlines())
        self.assertNotIn("error", exact | sampled | self.run_json("odds", *SMALL))
        self.assertEqual(exact["stderr"], 0)
        self.assertGreater(sampled["stderr"], 0)
        for refusal, cause in zip(refusals, ["line 1: 'My game'", "counting starts", "'misses'"], strict=True):
            self.assertIn(cause, refusal["error"])

    def test_bad_files_are_refused(self):
        self.assertIn("line 2", self.odds("A1 miss\nK1 miss\n", status=2).stderr)
        self.assertIn("nowhere.txt", self.run_program("odds", "--shots", "nowhere.txt", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
