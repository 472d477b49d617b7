"""The newer rules, help, the bell and the review on the screen, played in tmux."""

import unittest

from harness import wait_for
from test_screens import ScreenTest, boards, cells_showing


class RulesTest(ScreenTest):
    def test_hasbro_names_the_ship_in_hand_and_every_hit(self):
        terminal = self.play("--hotseat", "--name", "Ann", "--opponent", "Bob", rules="hasbro")
        terminal.press("Enter", "Enter")
        terminal.wait_for("The Cruiser has length 3")
        terminal.press("Enter")
        terminal.wait_for("The Submarine has length 3")
        terminal.enter("*")
        terminal.enter(" a1-a5 b1-b4 d1-d3 c1-c3 e1-e2\r")
        terminal.enter(" c2")
        terminal.wait_for("Ann fires at C2: hit. That hit the Submarine.")
        terminal.enter(" j10")
        terminal.press("Space")
        terminal.wait_for("(?s)Last: C2 hit Submarine.*Damaged: Submarine C2")

    def test_a_salvo_of_named_hits_is_shown_whole_at_80_by_24(self):
        terminal = self.play("--hotseat", "--name", "A" * 24, "--opponent", "B" * 24, rules="hasbro,turns=salvo")
        for typed in ["a1-a5 b1-b4 c1-c3 d1-d3 e1-e2\r"] * 2 + ["a1 b1 c1 d1 e1"] * 2:
            terminal.enter(typed)
            terminal.press("Space")
        terminal.wait_for(r"(?s)A's turn.*A fires 5 shots: [^…]*Carrier\s+at\s+A1\..*B fires 5 shots")

    def test_long_ships_may_meet_at_a_corner_only(self):
        terminal = self.play(rules="classic,fleet=8+7,touch=corners")
        terminal.wait_for("■■■■■■■■ Supercarrier")
        terminal.enter("a1\rb1")
        terminal.wait_for("B1-B7 touches A1-A8")
        terminal.enter("b9 v\r")
        own = boards(terminal.wait_for("(?s)Your turn.*known water.*Help").string)[0]
        self.assertEqual(len(cells_showing(own, "■")), 15)

    def test_the_sheet_asks_which_ship_was_hit(self):
        (self.folder / "fleet.txt").write_text("A1-A5 B1-B4 C1-C3 D1-D3 E1-E2")
        terminal = self.open_terminal("sheet", "--rules", "hasbro", "--fleet", "fleet.txt")
        terminal.wait_for("Your turn")
        terminal.enter("f5")
        terminal.press("h")
        terminal.click_on("4 Submarine")
        terminal.wait_for("(?s)You hit the Submarine.*Damaged: Submarine F5")
        terminal.enter("b2")
        terminal.wait_for("Tell them: B2 hit Battleship")

    def test_the_plain_sheet_takes_and_gives_names(self):
        done = self.run_program("sheet", "--rules", "hasbro", stdin="place a1-a5 b1-b4 d1-d3 c1-c3 e1-e2\nthey c1\n"
                                "me j1 hit destroyer\nme j2 sunk ship=5\n")
        self.assertEqual(done.stdout, "hit ship=4\n")
        for part in ("That hit your Submarine.", "You hit the Destroyer.", "You sank the Destroyer."):
            self.assertIn(part, done.stderr)


class ComfortTest(ScreenTest):
    def test_with_letters_on_columns_the_arrows_and_directions_follow_the_screen(self):
        terminal = self.play("--letters", "columns", "--log", "m.jsonl", rules="classic,rows=9,fleet=4+3+2")
        terminal.wait_for(r"(?s) A  B  C  D  E  F  G  H  I  │.*│10 ")
        terminal.press("Down", "Right", "Right", "Enter")
        terminal.enter("a5 h\ri9 v 2\r")
        terminal.wait_for("Your turn")
        self.assertIn("C2-F2 A5-C5 I9-I10", (self.folder / "m.jsonl").read_text())
        terminal.press("Right", "Down", "Down", "Enter")
        terminal.wait_for("You fire at B3")

    def test_the_light_theme_is_dark_on_white_and_the_bell_can_be_off(self):
        terminal = self.start_at_random(self.play("--theme", "light", "--no-bell"))
        self.assertIn("48;5;231", terminal.screen(styles=True))
        self.assertNotIn("48;5;233", terminal.screen(styles=True))
        self.assertEqual(terminal.query("window_bell_flag"), "0")

    def test_f1_and_its_button_give_each_screens_help(self):
        terminal = self.play()
        terminal.press("F1")
        terminal.wait_for("(?s)Space +rotate.*Hide your ships")
        terminal.press("Escape")
        wait_for(lambda: "Hide your" not in terminal.screen(), "the help to close")
        self.start_at_random(terminal).click_on("F1 Help")
        terminal.wait_for("(?s)Sink their fleet.*Rules: ")
        terminal.press("Enter")
        terminal.wait_for("(?s)0 shots.*0 shots")
        terminal.press("Tab", "Right", "Right", "Enter")
        terminal.wait_for("Sink their fleet")

    def test_the_bell_and_the_title_tell_of_a_turn(self):
        terminal = self.play()
        self.assertEqual(terminal.query("window_bell_flag"), "0")
        self.start_at_random(terminal)
        self.assertEqual(terminal.query("pane_title"), "Your turn - Battleship")
        self.assertEqual(terminal.query("window_bell_flag"), "1")
        terminal.press("q", "y")
        terminal.wait_for(r"\[exit 0\]")
        self.assertNotIn("Battleship", terminal.query("pane_title"))

    def test_the_end_leads_to_the_review_the_replay_and_the_same_fleet(self):
        terminal = self.play(rules="classic,fleet=3+2")
        terminal.enter("a1-a3 c3-c4\r")
        terminal.wait_for("Your turn")
        terminal.enter("a1")
        self.after_shots(terminal, 1)
        terminal.click_on("Resign")
        terminal.press("y")
        terminal.wait_for("Press v for the review")
        terminal.press("v")
        terminal.wait_for("(?s)Skill: .*Luck: .*Replay")
        terminal.press("r")
        terminal.wait_for("Move 0 of 2")
        terminal.press("q")
        terminal.click_on("Rematch")
        terminal.click_on("Same fleet")
        own = boards(terminal.wait_for("(?s)ready.*2 of 2 placed").string)[0]
        self.assertEqual(cells_showing(own, "■"), {"A1", "A2", "A3", "C3", "C4"})

    def test_plain_reviews_and_repeats_a_fleet(self):
        told = self.run_program("play", "--rules", "classic,fleet=2", "--rematch",
                                stdin="same\nb1-b2\nreview\na1\nresign\nreview\nrematch\nsame\n").stdout
        for part in ("is for a rematch", "comes when the match is over", "Skill: ", "Luck: "):
            self.assertIn(part, told)
        self.assertEqual(told.count("Your fleet is placed: B1-B2"), 2)


if __name__ == "__main__":
    unittest.main()
