"""Starting a game of parlour never loses one that is saved."""

import re
import shutil
import subprocess
import unittest

from harness import DATA, PARLOUR, ProgramTest

# Each game with a first move, and options that ask for another game.
GAMES = [(["dots"], "0,0 top", ["--rows", 2]), (["almonds"], "2,2 to 2,0", ["--first", "Ada"]),
         (["magic"], "0,0 4", ["--size", 4]), (["reversi"], "4,2", ["--second", "easy"]),
         (["checkers"], "1,5 0,4", ["--rules", "casual"]), (["kingdoms", "--seed", 7138107], "duel 4", ["--new"])]


class SavesTest(ProgramTest):
    program = PARLOUR

    def play(self, *args, typed=()):
        output = self.run_program(*args, stdin="".join(f"{line}\n" for line in typed)).stdout
        return " ".join(output.split())

    def saves(self, game):
        return {file.name: file.read_bytes() for file in (self.folder / "data" / "parlour").glob(f"{game}*")}

    def test_every_game_keeps_its_save_and_says_how_to_get_back(self):
        for command, move, other in GAMES:
            game = command[0]
            with self.subTest(game):
                self.play(*command, typed=[move])
                first = self.saves(game)
                for options in (other, ["--new"]):
                    told = self.play(*command, *options, typed=[move])
                    self.assertRegex(told, f"kept: 'parlour {game} --(resume 1|saved)'")
                self.assertEqual(len(self.saves(game)), 3)
                self.assertLessEqual(first.items(), self.saves(game).items())
                self.assertEqual(len(re.findall(r"\d moves?", self.play(game, "--saved"))), 3)
                self.assertRegex(self.play(game, "--resume", 1), "resumed|your saved game")

    def test_the_same_command_resumes_its_own_game(self):
        self.play("dots", typed=["0,0 top"])
        self.play("dots", "--rows", 2, typed=["1,1 left"])
        self.assertIn("Took back 0,0 top", self.play("dots", typed=["undo"]))
        self.assertIn("Took back 1,1 left", self.play("dots", "--rows", 2, typed=["undo"]))

    def test_ending_one_game_leaves_the_others_of_version_1(self):
        shutil.copytree(DATA / "parlour", self.folder / "data" / "parlour")
        before = self.saves("dots")["dots.txt"]
        edges = [f"0,0 {side}" for side in ("top", "left", "right", "bottom")]
        self.assertIn("winner", self.play("dots", "--rows", 1, "--columns", 1, typed=edges))
        self.play("dots", "--new", typed=["0,0 top", "quit", "no"])
        self.assertEqual(self.saves("dots"), {"dots.txt": before, "dots-2.txt": b"NO DATA\n"})
        self.assertIn("resumed", self.play("dots"))

    def test_the_menu_keeps_and_offers_every_saved_game(self):
        self.play("dots", "--first", "Ada", typed=["0,0 top"])
        self.play(typed=["1", "2", "1,1 left"])
        offered = self.play(typed=["1", "1"])
        number = re.search(r"(\d)\W+Ada v Player 2, 3x3, 1 move", offered)[1]
        self.assertIn("Player 1 v easy", offered)
        self.assertIn("Took back 0,0 top", self.play(typed=["1", "1", number, "undo"]))

    def test_two_windows_do_not_share_a_save(self):
        window = subprocess.Popen([PARLOUR, "dots", "--first", "Ada"], env=self.env, text=True,
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        with window:
            self.assertTrue(any("which" in line for line in window.stdout))
            self.play("dots", "--first", "Bob", typed=["1,1 left"])
            window.communicate("0,0 top\n")
        self.assertEqual(sorted(re.findall(r"(\w+) v ", self.play("dots", "--saved"))), ["Ada", "Bob"])

    def test_bad_options_name_their_cause(self):
        self.play("dots", typed=["0,0 top"])
        for options, cause in [("--resume 2", "no saved game 2"), ("--resume 1 --new", "not both"),
                               ("--resume 1 --rows 5", "another game"), ("--second gtp=engine", "does not run a bot")]:
            self.assertIn(cause, self.run_program("dots", *options.split(), status=2).stderr)


if __name__ == "__main__":
    unittest.main()
