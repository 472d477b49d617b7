import unittest

from harness import wait_for
from terminal import TerminalTest

RULES = ("--rules", "classic,rows=4,columns=4,fleet=3+2")
PLACE = "place A1-A3\nplace c1 v 2\n"


class PlainSheetTest(TerminalTest):
    def sheet(self, commands, *args):
        return self.run_program("sheet", "--plain", *(args or RULES), stdin=commands)

    def test_standard_output_has_the_answers_and_nothing_else(self):
        done = self.sheet(PLACE + "they b2\nthey A1\nme C4 hit\nnonsense\nthey E5\nthey 2a\nundo\n"
                          "they a3\nthey a1\nthey a 2\nquit\nthey c1\n")
        self.assertEqual(done.stdout.split("\n"), ["miss", "hit", "hit", "hit", "hit", "sunk 3", ""])
        for notice in ("'nonsense' is no command", "E5 is off the board", "fired at A1 before"):
            self.assertIn(notice, done.stderr)

    def test_a_salvo_stops_at_the_winning_shot_and_lengths_may_be_kept_back(self):
        done = self.sheet("place B1-B2\nthey A1 B1 B2 C3\n", "--rules", "classic,fleet=2,announce=plain")
        self.assertEqual(done.stdout, "miss\nhit\nsunk\n")

    def test_it_answers_no_shot_until_the_fleet_is_whole(self):
        done = self.sheet("place A1-A3\nplace A3-B3\nthey D4\n")
        self.assertEqual(done.stdout, "")
        self.assertRegex(done.stderr, r"A3-B3 overlaps A1-A3.\n.*missing 1 ship")

    def test_it_hints_and_infers_their_ships(self):
        done = self.sheet("me A1 hit\nme B1 miss\nhint\nme A2 sunk 2\nshow\n")
        self.assertRegex(done.stdout, r"(?s)\AA2\n.*A \. \. \. \. +A # # \. \.\n")
        self.assertIn("sunk their ship A1-A2", done.stderr)

    def test_it_says_from_which_shot_the_answers_are_impossible(self):
        done = self.sheet("me A1 hit\nme B1 miss\nme A2 miss\nme D4 miss\nhint\nfix B1 hit\nhint\n")
        self.assertIn("impossible from your shot 3 on (A2 miss)", done.stderr)
        self.assertIn("fit a fleet again", done.stderr)
        self.assertEqual(done.stdout, "C1\n")

    def test_a_killed_sheet_is_resumed_and_never_overwritten(self):
        process = self.start("sheet", "--plain", *RULES)
        process.stdin.write(PLACE + "they A1\nthey A2\nundo\nthey A3\n")
        process.stdin.flush()
        self.assertEqual([process.stdout.readline() for _ in range(3)], ["hit\n"] * 3)
        process.kill()
        process.wait()
        self.assertEqual(self.run_program("resume", stdin="they A2\n").stdout, "sunk 3\n")

        [saved] = (self.folder / "data" / "battleship").iterdir()
        before = saved.read_bytes()
        self.run_program("sheet", "--log", saved, status=2)
        self.assertEqual(saved.read_bytes(), before)

    def test_a_seed_fixes_a_random_fleet(self):
        shown = [self.sheet("random\nshow\n", "--seed", seed).stdout for seed in (1, 1, 2)]
        self.assertEqual(shown[0].count("#"), 30)
        self.assertEqual(shown[0], shown[1])
        self.assertNotEqual(shown[0], shown[2])


class FullScreenSheetTest(TerminalTest):
    def open_sheet(self):
        (self.folder / "fleet.txt").write_text("A1-A3 C1-D1")
        terminal = self.open_terminal("sheet", *RULES, "--fleet", "fleet.txt", "--log", "sheet.jsonl")
        terminal.wait_for("Your turn")
        return terminal

    def test_five_keys_do_everything(self):
        terminal = self.open_sheet()
        terminal.press("Enter")
        terminal.wait_for("What do they answer to A1")
        terminal.press("Right", "Enter")
        terminal.wait_for(r"(?s)Their turn.*Your shot: A1 hit")
        terminal.press("Right", "Enter")
        terminal.wait_for("Tell them: A2 hit")
        terminal.press("Left", "Enter")
        terminal.wait_for("Tell them: A4 miss")
        terminal.press(*["Down"] * 4, "Right", "Right", "Enter")
        terminal.wait_for("Took back their shot at A4")
        terminal.press(*["Down"] * 4, "Left", "Enter")
        terminal.wait_for(r"\[exit 0\]")

    def test_typing_and_the_mouse(self):
        terminal = self.open_sheet()
        terminal.enter("a1 hit")
        terminal.enter("d1")
        terminal.wait_for("Tell them: D1 hit")
        terminal.enter("me b1 miss")
        terminal.wait_for("Your shot: B1 miss")
        terminal.click_on(r"\[Hint")
        terminal.wait_for("Hint: A2 holds a ship with a chance of 100%")
        terminal.click_on("★")
        terminal.wait_for(r"\n +>Hit< \[Sunk\] \[Sunk 2\] \[Cancel\]")
        terminal.click_on("Cancel")
        terminal.enter("a2 miss")
        terminal.wait_for(r"impossible from your shot 3 on \(A2 miss\)")
        terminal.enter("me d4")
        terminal.wait_for("No answer to D4 makes their answers fit")
        terminal.enter("me a2")
        terminal.click_on(r"\[Sunk 2")
        terminal.wait_for(r"Corrected: A2 sunk 2\s+Their answers fit a fleet again")

    def test_it_starts_with_placing(self):
        terminal = self.open_terminal("sheet", *RULES, "--log", "sheet.jsonl")
        terminal.click_on(r"\[Random")
        terminal.click_on(r"Start[\]<]")
        terminal.wait_for("Your turn")
        wait_for(lambda: '"place"' in (self.folder / "sheet.jsonl").read_text(), "the fleet")

    def test_without_a_fleet_it_keeps_their_grid_and_the_odds_through_undo_and_resume(self):
        terminal = self.open_terminal("sheet", *RULES, "--no-fleet")
        self.assertNotIn("Your fleet", terminal.wait_for(r"Hint: \w+ holds a ship").string)
        terminal.enter("a1 hit")
        terminal.press("u")
        terminal.wait_for(r"(?s)Pick the cell.*Took back your shot A1 hit")
        terminal.enter("a1 hit")
        terminal.enter("b1 miss")
        terminal.wait_for("Hint: A2 holds a ship with a chance of 100%")
        terminal.press("Enter", "2")
        terminal.wait_for("You have sunk their ship A1-A2")
        terminal.press("q")
        terminal.wait_for(r"\[exit 0\]")

        terminal = self.open_terminal("resume")
        terminal.wait_for(r"(?s)1 afloat; you fired 3 shots.*Hint: ")
        terminal.press("u", "u", "u")
        terminal.wait_for("2 afloat; you fired 0 shots")
        terminal.click_on("Place a fleet")
        terminal.click_on(r"\[Random")
        terminal.click_on(r"Start[\]<]")
        terminal.wait_for("(?s)Your turn.*Your fleet.*Their fleet")
        terminal.click_on("Place anew")
        terminal.click_on(r"\[Skip")
        self.assertNotIn("Your fleet", terminal.wait_for("Pick the cell").string)

    def test_the_menu_leads_to_a_sheet_without_a_fleet(self):
        self.skip_first_run()
        terminal = self.open_terminal("--bind", "127.0.0.1")
        terminal.click_on("Paper sheet")
        terminal.click_on(r"\[Skip")
        terminal.wait_for(r"(?s)Pick the cell that you call.*Hint: ")

    def test_a_fleet_and_no_fleet_do_not_go_together(self):
        self.assertIn("does not go with", self.run_program("sheet", "--no-fleet", "--fleet", "f", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
