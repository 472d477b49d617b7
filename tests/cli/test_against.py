"""`play --against`: a level, a strategy or an outside bot in the other seat."""

import shlex
import sys
import unittest

from harness import ROOT, ProgramTest

SMALL = "classic,rows=4,columns=4,fleet=3+2"
EVERY_CELL = [f"{row}{column}" for row in "abcd" for column in "1234"]


def mock(flaw):
    return "mine=" + shlex.join([sys.executable, str(ROOT / "tests/cli/mock_bot.py"), flaw, "heard"])


class Against(ProgramTest):
    def play(self, lines, *options):
        return self.run_program("play", "--rules", SMALL, "--seed", 1, *options, stdin="\n".join(lines)).stdout

    def heard(self):
        return [line.split()[1] for line in (self.folder / "heard").read_text().splitlines()]

    def test_a_level_plays_as_it_does_with_the_other_option_and_a_strategy_goes_by_its_name(self):
        game = ["random", *EVERY_CELL]
        by_level = self.play(game, "--level", "hard")
        self.assertEqual(self.play(game, "--against", "hard"), by_level)
        self.assertEqual(self.play(game, "--against", "density", "--opponent", "Computer (hard)"), by_level)
        self.assertIn("against parity/hidden.", self.play(game, "--against", "parity/hidden"))

    def test_one_process_plays_the_rematches_and_hears_each_end(self):
        told = self.play(["random", *EVERY_CELL, "rematch", "same", "resign", "rematch", "same", "resign"],
                         "--against", mock("none"), "--rematch", "--log", "game.jsonl")
        self.assertIn("Round 3: ", told)
        heard = self.heard()
        self.assertEqual([word for word in heard if word in ("battleship", "game", "end")][:6],
                         ["battleship", "game", "end", "game", "end", "game"])
        for log in ("game.jsonl", "game-2.jsonl", "game-3.jsonl"):
            self.run_program("replay", log, "--verify")

    def test_a_bot_that_crashes_forfeits_and_is_started_again_for_the_rematch(self):
        told = self.play(["random", "a1", "b2", "c3", "rematch", "same", "a1", "b2"],
                         "--against", mock("crash"), "--rematch")
        self.assertIn("the hull gave way", told)
        self.assertIn("You win: mine crashed", told)
        self.assertEqual(self.heard().count("battleship"), 2)

    def test_resuming_runs_a_command_only_when_it_is_given_again(self):
        self.play(["random", "a1"], "--against", mock("none"), "--log", "game.jsonl")
        advice = self.run_program("resume", "game.jsonl", status=2).stderr
        self.assertEqual(shlex.split(advice[advice.index("--against"):]), ["--against", mock("none")])
        told = self.run_program("resume", "game.jsonl", "--against", mock("none"), stdin="\n".join(EVERY_CELL)).stdout
        self.assertRegex(told, "You (win|lose): .*")


if __name__ == "__main__":
    unittest.main()
