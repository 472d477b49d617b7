import json
import unittest

from terminal import TerminalTest

MODERN = ("--names", "modern")
FLEET = "Carrier A1 h\nBattleship B1 h\nSubmarine C1 h\nDestroyer D1 h\nPatrol Boat E1 h\n"
ANSWERS = ["J1 hit destroyer", "J2 hit destroyer", "J3 sunk destroyer"]


class ShipNamesTest(TerminalTest):
    def setUp(self):
        super().setUp()
        (self.folder / "fleet.txt").write_text(FLEET)

    def sheet(self, *args):
        return self.run_program("sheet", "--rules", "hasbro", *args, stdin="".join(f"me {a}\n" for a in ANSWERS))

    def test_a_sheet_saved_under_one_set_opens_under_the_other(self):
        self.assertIn("You sank the Destroyer", self.sheet(*MODERN, "--fleet", "fleet.txt", "--log", "s.jsonl").stderr)
        self.assertNotIn("Destroyer", (self.folder / "s.jsonl").read_text())
        done = self.run_program("resume", "s.jsonl", stdin="they D1\nthey E1\nundo\nundo\nundo\nme J3 sunk cruiser\n")
        self.assertEqual(done.stdout, "hit ship=3\nhit ship=5\n")
        self.assertRegex(done.stderr, "(?s)your Cruiser.*your Destroyer.*sunk their ship J1-J3")

    def test_true_answers_from_the_other_box_are_met_with_the_option(self):
        self.assertRegex(self.sheet().stderr, "impossible from your shot 2 on.*--names modern")

    def test_odds_and_fleet_check_read_them(self):
        (self.folder / "shots.txt").write_text("\n".join(ANSWERS))
        (self.folder / "places.txt").write_text("J1 hit ship=3\nJ2 hit ship=3\nJ3 sunk ship=3")
        odds = ("odds", "--rules", "hasbro", "--quick", "--shots")
        self.assertEqual(self.run_json(*odds, "shots.txt", *MODERN), self.run_json(*odds, "places.txt"))
        self.assertRegex(self.run_program(*odds, "shots.txt", status=2).stderr, "line 2: .*--names modern")
        check = ("fleet", "check", "--rules", "hasbro", "fleet.txt")
        self.assertEqual(self.run_program(*check, *MODERN).stdout, "A1-A5 B1-B4 D1-D3 C1-C3 E1-E2\n")
        self.assertIn("--names modern", self.run_program(*check, status=2).stderr)
        self.assertIn("modern", self.run_program(*check, "--names", "new", status=2).stderr)

    def test_a_match_and_its_replay_use_them_but_its_log_and_json_do_not(self):
        shots = "".join(f"{row}{column}\n" for row in "ABCDEFGHIJ" for column in range(1, 11))
        told = self.run_program("play", "--rules", "hasbro", "--level", "hard", "--seed", 1, "--fleet", "fleet.txt",
                                "--log", "m.jsonl", *MODERN, stdin=shots).stdout
        self.assertIn("That sank your Patrol Boat.", told)
        self.assertNotIn("Cruiser", told)
        self.assertNotIn("Patrol", (self.folder / "m.jsonl").read_text())
        classic = self.run_program("replay", "m.jsonl").stdout
        self.assertIn("(the Cruiser)", classic)
        self.assertEqual(self.run_program("replay", "m.jsonl", *MODERN).stdout,
                         classic.replace("Destroyer", "Patrol Boat").replace("Cruiser", "Destroyer"))

    def test_the_replay_page_has_them_and_the_json_stays(self):
        self.run_program("play", "--rules", "hasbro,rows=4,columns=4,fleet=3+2", "--bot", "density", "--seed", 1,
                         "--log", "m.jsonl", "--json")
        review = ("replay", "m.jsonl", "--analyze")
        self.assertEqual(self.run_json(*review, *MODERN, "--html", "m.html"), self.run_json(*review))
        page = (self.folder / "m.html").read_text()
        self.assertIn('"name":"Patrol Boat"', page)
        self.assertNotRegex(page, r'\(the Cruiser\)|:"Cruiser"')

    def test_a_saved_fleet_may_be_replaced_under_the_other_set(self):
        for names in ("modern", "classic"):
            told = self.run_program("play", "--rules", "hasbro", "--names", names, stdin="save f.txt\nrandom\n")
            self.assertEqual("Patrol Boat" in (self.folder / "f.txt").read_text(), names == "modern", told.stdout)

    def test_the_menu_keeps_the_choice_and_the_option_overrides_it(self):
        self.run_program("--bind", "127.0.0.1", stdin="settings\nship\n")
        settings = json.loads((self.folder / "data" / "battleship" / "settings.json").read_text())
        self.assertEqual(settings["names"], "modern")
        self.assertIn("sunk their ship J1-J3", self.sheet().stderr)
        self.assertIn("impossible", self.sheet("--names", "classic").stderr)

    def test_the_full_screen_places_and_asks_by_them(self):
        terminal = self.open_terminal("sheet", "--rules", "hasbro", *MODERN)
        terminal.wait_for(r"(?s)■■■ +Destroyer.*■■ +Patrol Boat")
        terminal.press("k")
        terminal.enter("c4")
        terminal.press("h")
        terminal.click_on("5 Patrol Boat")
        terminal.wait_for("Damaged: Patrol Boat C4")


if __name__ == "__main__":
    unittest.main()
