"""The line interface and the plain menu, with all their input piped in ahead of time."""

import json
import re
import unittest

from harness import ProgramTest

SMALL = "classic,rows=4,columns=4,fleet=3+2"
EVERY_CELL = [f"{row}{column}" for row in "abcd" for column in "1234"]


class PlainTest(ProgramTest):
    def play(self, lines, *options, rules=SMALL):
        script = "".join(line + "\n" for line in lines)
        return self.run_program("play", "--rules", rules, "--seed", 1, *options, stdin=script).stdout

    def hot_seat(self, lines, *options, rules=SMALL):
        return self.play(lines, "--hotseat", "--name", "Ann", "--opponent", "Bob", *options, rules=rules)

    def test_a_script_plays_the_same_whole_game_every_time(self):
        told = self.play(["random", *EVERY_CELL])
        self.assertRegex(told, "You (win|lose): ")
        self.assertRegex(told, r"Computer \(medium\)'s ships: \w+-\w+ \w+-\w+\n")
        shots = re.compile(r"^.* fires? at .*", re.MULTILINE)
        self.assertEqual(shots.findall(told), shots.findall(self.play(["random", *EVERY_CELL])))

    def test_a_bot_or_a_level_given_as_a_name_is_refused(self):
        for options, advice in [(["--opponent", "mine=python3 bot.py"], "--against 'mine=python3 bot.py'"),
                                (["--opponent", "./bot", "--level", "easy"], "mine=./bot"),
                                (["--opponent", "mine=bot", "--hotseat"], "--against 'mine=bot'"),
                                (["--against", "hard", "--level", "easy"], "either --level or --against"),
                                (["--against", "hard", "--hotseat"], "for two people"),
                                (["--against", "strong"], "density"),
                                (["--against", "mine=./missing"], "missing"),
                                (["--opponent", "Expert"], "--level expert"),
                                (["--opponent", "density"], "--level hard"),
                                (["--opponent", "random"], "--level easy|medium"),
                                (["--name", "mine=python3 bot.py"], "--bot 'mine=python3 bot.py'")]:
            self.assertIn(advice, self.run_program("play", *options, status=2).stderr)
        self.assertEqual(list(self.folder.rglob("*.jsonl")), [])
        self.assertIn("Expert", self.play(["random", "a1"], "--opponent", "Expert", "--level", "easy"))

    def cruiser_of(self, seed, *options, lines=()):
        told = self.run_program("play", "--rules", "hasbro", "--seed", seed, *options, stdin="\n".join(lines)).stdout
        return re.findall(r"Cruiser (\w+)-", told)[0]

    def test_equal_ships_are_shuffled_unless_a_file_names_them(self):
        (self.folder / "bare").write_text("A1-A5 B1-B4 C1-C3 G1-G3 J1-J2")
        given = {self.cruiser_of(seed, "--fleet", "bare", lines=["resign", "yes"]) for seed in range(8)}
        self.assertEqual(given, {"C1", "G1"})
        self.assertEqual({self.cruiser_of(seed, lines=["load bare"]) for seed in range(8)}, {"C1", "G1"})
        for cruiser, submarine in (("C1-C3", "G1-G3"), ("G1-G3", "C1-C3")):
            self.cruiser_of(1, lines=[f"A1-A5 B1-B4 {cruiser} {submarine} J1-J2", "save named"])
            self.assertEqual({self.cruiser_of(seed, lines=["load named"]) for seed in range(8)}, {cruiser[:2]})

    def test_a_slip_is_explained_and_costs_no_turn(self):
        told = self.play(["a1-b2", "a1-a3", "a3-b3", "nonsense", "d1 H 2",
                          "z9", "what", "a1 a2", "x" * 5000, "B 2", "b2", "3c"])
        for reason in ("diagonal", "overlaps A1-A3", "Your fleet is placed: A1-A3 D1-D2", "Z9 is off the board",
                       "takes 1 shot, not 2", "too long", "already fired at B2"):
            self.assertIn(reason, told)
        self.assertEqual(re.findall(r"You fire at (\w+)", told), ["B2", "C3"])
        self.assertEqual(told.count("fires at"), 2)

    def test_ships_are_moved_undone_saved_and_loaded(self):
        (self.folder / "notes.txt").write_text("my notes")
        told = self.play(["a1-a3", "undo", "b1-b3", "remove b2", "save my fleet.txt", "c1-c3 a1-b1", "save notes.txt"])
        self.assertEqual((self.folder / "my fleet.txt").read_text(), "C1-C3 A1-B1\n")
        self.assertIn("notes.txt exists", told)
        self.assertEqual((self.folder / "notes.txt").read_text(), "my notes")
        told = self.play(["load missing.txt", "load notes.txt", 'load "my fleet.txt"'])
        self.assertIn("missing.txt", told)
        self.assertIn("Your fleet is placed: C1-C3 A1-B1", told)

    def test_a_salvo_takes_one_line_or_several(self):
        told = self.play(["random", "a1 a2", "b1", "b1", "undo", "b2", "b3"], rules=SMALL + ",turns=salvo")
        self.assertIn("B1 is in this salvo already", told)
        self.assertEqual(re.findall(r"You fire at (\w+)", told), ["A1", "A2", "B2", "B3"])

    def test_a_hint_is_off_until_asked_for_and_then_logged_once_a_turn(self):
        told = self.play(["random", "a1", "hint", "hint", "a2"], "--log", "match.jsonl")
        self.assertNotIn("Hint", told[:told.index("You fire at A1")])
        self.assertRegex(told, r"Hint: [A-D][1-4] \(\d+%\)")
        self.assertEqual((self.folder / "match.jsonl").read_text().count('"hint"'), 1)

    def test_a_hint_fills_the_rest_of_a_salvo(self):
        told = self.play(["random", "hint", "b2", "hint"], rules=SMALL + ",turns=salvo")
        first, second = (re.findall(r"[A-D]\d", hint) for hint in re.findall("Hint: (.*)", told))
        self.assertEqual((len(first), len(second)), (2, 1))
        self.assertIn(second[0], {"B3", "C2", "C3"})

    def test_the_hot_seat_shows_no_fleet_until_its_owner_is_there(self):
        told = self.hot_seat(["a1-a3 c1-c2", "", "d2-d4 a4-b4", "", "a4"])
        turns = told.split("press Enter:\n")
        self.assertEqual(len(turns), 4)
        self.assertIn("Ann's fleet", turns[2])
        self.assertNotIn("Bob's fleet", turns[2])
        self.assertTrue(turns[2].endswith("Ann fires at A4: hit.\nPass the keyboard to Bob. Bob, "))
        self.assertEqual(turns[3], "")

    def test_a_rematch_keeps_the_score(self):
        told = self.hot_seat(["random", "random", "resign", "rematch", "random", "random", "resign"], "--rematch")
        self.assertEqual(re.findall("Score: (.*)", told), ["Ann 0, Bob 1.", "Ann 1, Bob 1."])

    def test_the_position_is_told_in_sentences(self):
        told = self.hot_seat(["grids off", "a1-a3 c1-c2", "d2-d4 a4-b4", "a4", "a1", "a1", "d4", "status"])
        self.assertIn("Hits on them: A1.\nYour misses: A1.\nYour hits on sunken ships: none.\n"
                      "Your other hits: A4.\n", told)


class MenuTest(ProgramTest):
    def menu(self, *lines):
        return self.run_program("--bind", "127.0.0.1", stdin="".join(line + "\n" for line in lines)).stdout

    def test_choices_are_used_and_remembered(self):
        told = self.menu("name", "Zoë", "rules", "classic", "rules", "custom", "rows", "99", "6", "fleet", "3 2",
                         "turns", "use", "play", "hard", "random", "resign", "quit")
        self.assertIn("Zoë against Computer (hard).", told)
        self.assertIn("from 1 to 26", told)
        told = self.menu("1", "")
        self.assertIn("Name: Zoë", told)
        self.assertIn("Zoë against Computer (hard).\nRules: classic,rows=6,fleet=3+2,turns=again", told)

    def test_play_uses_the_remembered_name(self):
        self.menu("name", "Zoë")
        self.assertIn("Zoë against", self.run_program("play").stdout)

    def test_rules_that_no_fleet_fits_are_refused(self):
        told = self.menu("rules", "custom", "rows", "3", "use", "cancel")
        self.assertRegex(told, "(?i)no .*fleet|fleet .*not fit")
        self.assertEqual(re.findall("Rules: (.*)", told), ["german", "german"])

    def test_a_command_that_fails_leads_back_to_the_menu(self):
        told = self.menu("resume", "hot", "Ann", "Bob", "quit", "quit")
        self.assertIn("unfinished", told)
        self.assertIn("Ann against Bob.", told)

    def test_damaged_settings_are_named_and_replaced(self):
        settings = self.folder / "data" / "battleship" / "settings.json"
        settings.parent.mkdir(parents=True)
        settings.write_text("{ not json")
        self.assertIn("settings.json", self.menu("name", "Ann"))
        self.assertEqual(json.loads(settings.read_text())["name"], "Ann")


if __name__ == "__main__":
    unittest.main()
