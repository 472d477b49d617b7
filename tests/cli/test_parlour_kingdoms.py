"""War of the Three Kingdoms, by lines and on the full screen."""

import json
import re
import unittest

from harness import PARLOUR
from terminal import TerminalTest

# The person is the lord, Cao Cao, and holds three Attacks, a Duel, Acedia and Eight Trigrams.
AS_LORD = ("kingdoms", "--seed", 7138107)


class KingdomsTest(TerminalTest):
    program = PARLOUR

    @property
    def save(self):
        return self.folder / "data" / "parlour" / "kingdoms.txt"

    def moves(self):
        return json.loads(self.save.read_text(encoding="utf-8"))["moves"]


class Bots(KingdomsTest):
    def test_counts_wins_alike_from_one_seed(self):
        command = ("kingdoms", "--players", 4, "--bots", "--games", 5, "--seed", 1)
        result = self.run_json(*command)
        self.assertEqual(set(result["wins"]), {"lord", "rebels", "spy"})
        self.assertEqual((sum(result["wins"].values()), result["unfinished"]), (5, 0))
        self.assertEqual(self.run_json(*command), result)
        self.assertRegex(self.run_program(*command).stdout, rf"lord +{result['wins']['lord']} ")

    def test_narrates_the_game_that_it_counts(self):
        command = ("kingdoms", "--players", 10, "--bots", "--seed", 1)
        story = self.run_program(*command).stdout
        winner = next(side for side, wins in self.run_json(*command)["wins"].items() if wins)
        self.assertRegex(story.splitlines()[-1], f"^The {winner} .*wins?\\.$")
        self.assertEqual(story.count(" ? "), 9)  # The roles, in the first table only.
        for phase in ("start", "judgement", "draw", "play", "discard", "end"):
            self.assertIn(f"\n{phase} ", story)
        self.assertFalse(self.save.exists())

    def test_refuses_bad_options(self):
        for options, cause in [("--players 3", "--players"), ("--players 11", "--players"),
                               ("--games 2", "needs --bots"), ("--bots --games 0", "--games"),
                               ("--bots --seat 2", "no seat"), ("--seat 6", "--seat"),
                               ("--bots --random kings", "'kings'"), ("--role king", "--role"),
                               ("--players 4 --people 5", "do not fit"), ("--people 0 --role spy", "nobody")]:
            self.assertIn(cause, self.run_program("kingdoms", *options.split(), status=2).stderr)


class Lines(KingdomsTest):
    def test_asks_again_shows_rules_saves_and_resumes(self):
        first = self.run_program(*AS_LORD, stdin=f"fly\n{'x' * 5000}\n?\nduel 4\nquit\n").stdout
        for text in ("'fly' is not one", "too long", "six phases", "plays Duel 3♠ on Xu Chu", "Saved."):
            self.assertIn(text, first)
        second = self.run_program("kingdoms").stdout
        self.assertIn("your saved game", second)
        self.assertEqual(second[second.rindex("You, "):], first[first.rindex("You, "):])

    def test_a_new_game_is_saved_beside_the_old_once_a_person_has_moved(self):
        self.run_program(*AS_LORD, stdin="duel 4\n")
        saved = self.moves()
        self.assertNotIn("Saved.", self.run_program(*AS_LORD, "--new").stdout)
        self.assertEqual(self.moves(), saved)
        self.assertIn("--resume 2", self.run_program(*AS_LORD, "--new", stdin="duel\nduel 3\n").stdout)
        self.assertEqual(self.moves(), saved)
        self.assertRegex(self.save.with_stem("kingdoms-2").read_text(encoding="utf-8"), "play Duel .* 3")

    def test_it_can_be_played_where_it_cannot_be_saved(self):
        (self.folder / "data").write_text("in the way")
        done = self.run_program(*AS_LORD, stdin="duel 4\n", status=1)
        self.assertIn("plays Duel", done.stdout)
        self.assertIn("kingdoms.txt", done.stderr)

    def test_a_person_takes_any_seat_and_role(self):
        shown = self.run_program("kingdoms", "--players", 7, "--seat", 6, "--role", "spy", "--seed", 1).stdout
        self.assertRegex(shown, r"\n 6 .* spy .* you")

    def test_a_finished_game_is_not_resumed(self):
        shown = self.run_program(*AS_LORD, stdin="0\n0\n1\n" * 200).stdout
        self.assertRegex(shown.splitlines()[-1], r"You (win!|lose\.)$")
        self.assertNotIn("your saved game", self.run_program("kingdoms").stdout)

    def test_a_damaged_save_is_kept_and_a_new_game_starts(self):
        self.run_program(*AS_LORD, stdin="duel 4\n")
        damaged = self.save.read_bytes().replace(b"play Duel", b"play Peach")
        self.save.write_bytes(damaged)
        shown = " ".join(self.run_program(*AS_LORD).stdout.split())
        self.assertIn("cannot be read: move 1,", shown)
        self.assertEqual(self.save.with_suffix(".txt.bad").read_bytes(), damaged)

    def test_people_see_a_hand_only_after_its_cover(self):
        shown = self.run_program(*AS_LORD, "--people", 2, stdin="\nattack 2\n\n").stdout
        self.assertEqual(re.findall(r"Seat \d|You, \w+", shown), ["Seat 1", "You, Cao", "Seat 2", "You, Zhen"])


class Screen(KingdomsTest):
    def test_five_keys_the_mouse_and_typing_all_play(self):
        screen = self.open_terminal(*AS_LORD, "--delay", 0)
        screen.click_on("6 Eight Trigrams")
        screen.wait_for("Cao Cao equips Eight")
        screen.press("Down", "Enter")
        screen.wait_for("Attack 8♥: choose a player")
        screen.press("Up", "Up", "Up", "Enter")  # Back.
        screen.wait_for("What do you play")
        screen.enter("attack 3")
        screen.wait_for("'3' is no target")
        screen.type("?")
        screen.wait_for("six phases")
        screen.press("Enter")
        screen.enter("acedia")
        screen.wait_for("choose a player")
        screen.click_on(r"Hua Xiong +\?")
        screen.wait_for("Hua Xiong .* Acedia")
        screen.click_on("Save and quit")
        screen.wait_for(r"resumes it\.\s+\[exit 0\]")
        self.assertEqual(self.moves(), ["play Eight Trigrams 6♥", "play Acedia 8♣ 3"])

    def test_ten_bots_fit_and_can_be_skipped_to_the_end(self):
        screen = self.open_terminal("kingdoms", "--bots", "--players", 10, "--seed", 2, LC_ALL="C")
        screen.wait_for(r"(?s)10 \w.*The bots are playing")
        screen.press("Enter")
        self.assertTrue(screen.wait_for("The game is over").string.isascii())
        screen.press("Enter")
        screen.wait_for(r"\[exit 0\]")


if __name__ == "__main__":
    unittest.main()
