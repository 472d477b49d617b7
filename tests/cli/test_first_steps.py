"""The slips that a newcomer makes with bots and levels, and what the program answers."""

import re
import shlex
import shutil
import sys
import unittest

from harness import PROGRAM
from test_contest import ContestTest
from test_outside_bots import EXAMPLE, PATIENT, SMALL, mock

MISTYPED = f"mine={shlex.quote(sys.executable)} min.py"


class Slips(ContestTest):
    def test_check_bot_takes_a_command_with_or_without_a_name(self):
        bot = f"{shlex.quote(PROGRAM)} bot dfs"
        for words in ([f"mine={bot}"], [f"Ann's bot = {bot}"], [f"mine={PROGRAM}", "bot", "dfs"], [f"{bot} --seed=1"],
                      [f"env DEPTH=3 {bot}"]):
            self.assertTrue(self.run_json("check-bot", *words, *SMALL, *PATIENT)["passed"], words)
        self.assertIn("cannot start 'pyton3'", self.refusal("check-bot", "pyton3 mine.py --depth=3"))

    def test_the_table_of_a_class_has_the_advice(self):
        (self.folder / "class.txt").write_text(f"ann={mock('no-flush')}\nbob={mock('no-flush')}\n")
        table = self.run_program("check-bot", "--players", "class.txt", "--no-sandbox", "--start-time", 200, status=1)
        self.assertIn("\nFor ann, bob: End each answer with a newline, and flush it.\n", table.stdout)

    def test_a_level_in_a_strategys_place_names_its_strategy(self):
        for command in (("tournament", "dfs", "hard"), ("tournament", "dfs", "Hard/hidden"), ("bot", "hard"),
                        ("sim", "--against", "hard"), ("play", "--bot", "hard")):
            self.assertIn("is a level, and no strategy; that level plays as 'density'", self.refusal(*command))

    def test_the_command_that_is_suggested_for_a_file_runs(self):
        shutil.copy(EXAMPLE, self.folder / "mine.py")
        (self.folder / "mine.py").chmod(0o644)
        shutil.copy(EXAMPLE, self.folder / "mine.bin")
        (self.folder / "mine.bin").chmod(0o755)
        for command in ("play", "--against"), ("play", "--opponent"), ("sim", "--strategy"), ("tournament", "dfs"):
            self.assertIn("'mine=python3 mine.py'", self.refusal(*command, "mine.py"))
        for file in "mine.py", "mine.bin":
            suggested = re.search("'(mine=.*)'", self.refusal("tournament", "dfs", file))[1]
            self.assertEqual(self.play(suggested, "dfs", out=file + "-run"), {"mine": {}, "dfs": {}})

    def test_a_bot_that_never_starts_is_named_first(self):
        run = ("tournament", MISTYPED, "dfs", *SMALL, *PATIENT, "--games", 4, "--retire-after", 2)
        for options in (), ("--resume",):
            lines = self.run_program(*run, "--out", "two", *options).stdout.splitlines()
            self.assertEqual(lines[1], "mine never said 'ready', so these games rate nobody.")
            self.assertIn("min.py", lines[2])
        lines = self.run_program(*run, "parity", "gone=false", f"late={mock('crash')}").stdout.splitlines()
        self.assertEqual({line.split(" never said 'ready', and forfeited ")[0] for line in lines[2:4]},
                         {"mine", "gone"})
        self.assertEqual(lines[4], "")

    def test_tied_players_have_columns_of_their_own(self):
        shown = self.run_program("tournament", "gone=false", "dfs", "parity", "random", "--gauntlet", "--games", 2,
                                 *SMALL, "--out", "run").stdout
        self.assertRegex(shown, r"Won against +dfs +parity +random +#4\n")

    def test_serve_names_the_option_that_sets_rules(self):
        self.assertIn("--ladder-rules", self.refusal("serve", "--bind", "127.0.0.1", "--rules", "classic"))

    def test_a_server_on_loopback_does_not_invite_the_network(self):
        server = self.start("serve", "--bind", "127.0.0.1", "--port", 0)
        self.assertIn("in a browser on this machine.", server.stdout.readline())


if __name__ == "__main__":
    unittest.main()
