"""A Swiss on a real server: its stored form, and the kills that bench/swiss_bench.py makes and checks."""

import json
import shutil
import subprocess
import sys
import unittest

from harness import DATA, PATIENCE, PROGRAM, ROOT
from web_client import SMALL, Place, WebTest


class Swiss(WebTest):
    def play(self, *args):
        done = subprocess.run([sys.executable, "-B", ROOT / "bench/swiss_bench.py", PROGRAM, "--rules", SMALL, *args],
                              capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def test_every_game_counts_once_through_kills(self):
        result = self.play("--players", "11", "--delay-ms", "20", "--uptime", "0.04", "--kills", "12", "--seed", "3")
        self.assertEqual((result["rounds"], result["games"]), (4, 20))
        self.assertGreater(result["kills"], 1)

    def test_more_outside_bots_than_may_run_at_once(self):
        bot = f"{sys.executable} -S {ROOT / 'examples/bot.py'}"
        self.assertEqual(self.play("--players", "18", "--rounds", "1", "--kills", "0", "--bot", bot)["games"], 9)

    def test_a_stored_swiss_opens_with_all_its_changes(self):
        shutil.copytree(DATA / "web-2-swiss", self.data)
        server = self.serve()
        listed, = server.get("evenings")["evenings"]
        view = Place(server, "evenings/" + listed["evening"], "d" * 32).get()
        self.assertEqual([view[key] for key in ("format", "phase", "ended_early", "you", "winners")],
                         ["swiss", "over", True, 0, [0, 1]])
        self.assertEqual((len(view["rounds"]), len(view["changes"])), (2, 7))

    def test_a_result_of_version_1_can_be_corrected(self):
        shutil.copytree(DATA / "web-1", self.data)
        server = self.serve()
        organiser = Place(server, "evenings/6e820fcb3f57", "c" * 32)
        pairing = next(each for each in organiser.get()["rounds"][0] if each["state"] != "bye")
        loser, = set(pairing["players"]) - {pairing["winner"]}
        organiser.post("correct", round=1, winner=loser)
        self.restart(server)
        self.assertIn(loser, organiser.get()["rounds"][1][0]["players"])


if __name__ == "__main__":
    unittest.main()
