"""Plays parlour's board games in a real terminal, by the five keys, the mouse and typing."""

import time
import unittest

from harness import PARLOUR
from terminal import TerminalTest


class Screens(TerminalTest):
    program = PARLOUR

    def test_five_keys_lead_from_the_menu_through_a_save_in_mid_chain_and_back(self):
        screen = self.open_terminal()
        screen.wait_for("Nine Almonds")
        screen.press("Down", "Enter", "Enter")
        screen.wait_for("Which almond jumps")
        screen.press("Enter", "Down", "Down", "Enter")
        screen.wait_for("2,2 to 2,0")
        screen.press("Down", "Left", "Enter")
        screen.wait_for("Save the game")
        screen.press("Enter")
        screen.wait_for("Games")
        screen.press("Enter")
        screen.wait_for("Resume")
        screen.press("Enter")
        screen.wait_for(r"(?s)Jump on.*2,2 to 2,0")
        screen.press("Down", "Down", "Down", "Enter")
        screen.wait_for(r"(?s)1 turn.*Which almond jumps")

    def test_dots_a_box_then_its_edge(self):
        screen = self.open_terminal("dots", "--rows", 1, "--columns", 1)
        screen.wait_for("which box")
        screen.press("Enter")
        screen.wait_for("•===•")
        screen.press("Right")
        screen.wait_for(r"\[ \]#")
        screen.press("Enter", "Enter", "Enter", "Enter", "Enter")
        screen.wait_for(r"(?s)•───•.*\[ \]│.*•───•")
        screen.click_on(r" \[ \]│")
        screen.wait_for(r"Player 2 \(B\) is the winner")
        screen.press("Enter")
        screen.wait_for(r"with 1 box.\n\[exit 0\]")

    def test_magic_by_keys_and_by_mouse(self):
        screen = self.open_terminal("magic")
        screen.wait_for("Which square")
        screen.press("Enter", "Up", "Right", "Enter", "Left")
        screen.wait_for(r"│\[ \]│ 5 │")
        screen.click_on(r"(?<= 8  )9")
        screen.wait_for(r"│\[9\]│ 5 │")
        screen.enter("2,1 2")
        screen.wait_for("Column 0 and row 1 cannot")
        screen.enter("undo")
        screen.wait_for(r"(?s)Took back 2,1 2.* 1  2  3")

    def test_reversi_against_a_bot(self):
        screen = self.open_terminal("reversi", "--second", "easy", size=(60, 20), LC_ALL="C")
        self.assertNotIn("?-", screen.wait_for("where").string)
        screen.enter("0,0")
        screen.wait_for("not a valid")
        screen.click_on(r"(?<=\| )\.(?= \|)")
        screen.wait_for(r"easy \(O\) plays")
        screen.click_on("Undo")
        screen.wait_for("X  2 discs")
        screen.type("?")
        screen.wait_for("Have more discs")

    def test_a_typed_word_leaves_its_answer_on_the_screen(self):
        screen = self.open_terminal("magic")
        screen.wait_for("Which square")
        for lines, answer in [(["undo"], "no move to undo"), (["0,0 1", "hint"], "no solution from here"),
                              (["save"], "is saved in"), (["HINT"], "no solution from here"),
                              (["rules"], "Place each")]:
            for line in lines:
                screen.enter(line)
            time.sleep(0.1)  # The answer comes at the first letter, and must outlast the others.
            screen.wait_for(answer)

    def test_the_h_of_a_reversi_square_is_no_hotkey(self):
        screen = self.open_terminal("reversi", "--moves", "f5f6e6f4g5")
        screen.wait_for("─a─┬─b─")
        screen.enter("h6")
        self.assertNotIn("Hint:", screen.wait_for(r"Player 1 \(X\), where").string)
        screen.enter("hint")
        screen.wait_for(r"Hint: [a-h]\d")

    def test_ctrl_c_loses_no_move(self):
        screen = self.open_terminal("checkers")
        screen.wait_for("which piece")
        screen.enter("1,5 2,4")
        screen.wait_for(r"Player 2 \(O\), which")
        screen.press("C-c")
        screen.wait_for(r"\[exit 130\]")
        self.open_terminal("checkers").wait_for(r"(?s)Player 2 \(O\), which.*resumed")


if __name__ == "__main__":
    unittest.main()
