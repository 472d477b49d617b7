"""A key of the rules, `salvo=N`, through every command that takes rules."""

import json
import re
import shlex
import sys
import unittest

from harness import PROGRAM
from test_outside_bots import EXAMPLE, PATIENT
from web_client import WebTest

# More shots than ships, and the third salvo has only two cells left.
SEVEN = "classic,rows=4,columns=4,fleet=3+2,turns=salvo,salvo=7"
CELLS = [f"{row}{column}" for row in "ABCD" for column in "1234"]
BOT = "mine=" + shlex.join([sys.executable, str(EXAMPLE)])


class FixedSalvos(WebTest):
    def salvos(self, log, side):
        entries = map(json.loads, (self.folder / log).read_text().splitlines())
        calls = [entry for entry in entries if entry.get("event") == "shot"]
        return [len(call["cells"].split()) for call in calls if call["by"] == side]

    def test_the_help_names_it_and_bad_values_are_refused(self):
        self.assertIn("salvo=afloat|N", self.run_program("play", "--help").stdout)
        for rules, cause in [("classic,salvo=3", "salvo=3 needs turns=salvo"), ("salvo,salvo=0", "from 1 to 26"),
                             ("salvo,salvo=27", "from 1 to 26"), ("salvo,volley=3", "not 'volley'")]:
            self.assertRegex(self.run_program("sim", "--rules", rules, status=2).stderr, f"--rules: .*{cause}")

    def test_a_hot_seat_match_ends_with_a_short_salvo_and_is_verified_and_reviewed(self):
        turns = [" ".join(CELLS[first:first + 7]) for first in (0, 0, 7, 7, 14)]
        script = ["A1-A3 D3-D4", "A1-A3 D3-D4", *turns]
        self.run_program("play", "--hotseat", "--rules", SEVEN, "--log", "match.jsonl", stdin="\n".join(script) + "\n")
        self.assertEqual(sorted(self.salvos("match.jsonl", side) for side in "ab"), [[7, 7], [7, 7, 2]])
        self.run_program("replay", "match.jsonl", "--verify")
        self.assertIn("D4", self.run_program("replay", "match.jsonl", "--analyze").stdout)

    def test_outside_bots_are_told_and_tournaments_replay(self):
        ours = f"ours={shlex.quote(PROGRAM)} bot density"
        self.run_program("tournament", BOT, ours, "expert", "--rules", SEVEN, "--games", 4, "--out", "run", *PATIENT)
        self.assertEqual((self.folder / "run" / "games.csv").read_text().count(",sunk"), 12)
        exchange = self.run_program("replay", "run", "--game", 1, "--rerun").stdout
        self.assertRegex(exchange, r"game .* announce=length salvo=7 ")
        self.assertLessEqual({"7"}, set(re.findall(r"shoot (\d+)", exchange)))
        self.assertLessEqual(set(re.findall(r"shoot (\d+)", exchange)), {"7", "2"})
        self.run_program("replay", "run", "--game", 1, "--verify")

    def test_sim_with_salvos_of_one_is_a_shot_a_turn_and_larger_ones_cost_shots(self):
        def mean(rules, strategy="density"):
            return self.run_json("sim", "--strategy", strategy, "--rules", rules, "--games", 40, "--seed", 1)["mean"]

        self.assertEqual(mean("salvo,salvo=1"), mean("classic"))
        self.assertEqual(mean("salvo,salvo=5"), mean("salvo"))
        self.assertGreater(mean("salvo,salvo=26"), mean("salvo"))
        self.assertLessEqual(mean(SEVEN, BOT), 16)

    def test_a_sheet_keeps_it(self):
        self.run_program("sheet", "--plain", "--rules", SEVEN, "--log", "sheet.jsonl", stdin="place A1-A3 D3-D4\n")
        self.assertIn("salvo=7", (self.folder / "sheet.jsonl").read_text())
        done = self.run_program("resume", "sheet.jsonl", "--plain", stdin="they " + " ".join(CELLS[:7]) + "\n")
        self.assertEqual(done.stdout.splitlines(), ["hit", "hit", "sunk 3", "miss", "miss", "miss", "miss"])

    def test_the_menu_offers_it_under_salvos_alone(self):
        def custom(*lines):
            script = "".join(f"{line}\n" for line in ("rules", "custom", *lines, "use"))
            shown = self.run_program("--bind", "127.0.0.1", stdin=script).stdout
            return shown, json.loads((self.data / "settings.json").read_text())["rules"]

        shown, rules = custom("turns")
        self.assertEqual(("Shots in a salvo" in shown, rules), (False, "german,turns=again"))
        shown, rules = custom("turns", "shots", "27", "3")
        self.assertEqual(("from 1 to 26, not '27'" in shown, rules), (True, "german,turns=salvo,salvo=3"))
        self.assertEqual(custom("turns")[1], "german")

    def test_the_routes_describe_it_and_a_bot_plays_it(self):
        server = self.serve()
        key = server.get("server")["rule_keys"][-1]
        self.assertEqual((key["name"], key["most"], key["needs"]), ("salvo", 26, "turns=salvo"))
        self.assertIn("needs turns=salvo", server.post("matches", 400, rules="classic,salvo=3", name="Ann"))
        ann = server.create(SEVEN, opponent="expert")
        self.assertEqual([board["shots_due"] for board in ann.get()["boards"]], [7, 7])
        view = ann.play_out()
        self.assertEqual((view["reason"], view["setup"]["salvo"], view["setup"]["most_shots"]), ("sunk", 7, 7))
        (self.folder / "web.jsonl").write_bytes(ann.log())
        self.assertIn(self.salvos("web.jsonl", "a"), ([7], [7, 7], [7, 7, 2]))
        self.run_program("replay", "web.jsonl", "--verify")
        self.assertTrue(ann.get("review"))


if __name__ == "__main__":
    unittest.main()
