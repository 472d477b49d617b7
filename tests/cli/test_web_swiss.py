"""A Swiss of bots on a real server that is killed, as bench/swiss_bench.py plays and checks it."""

import json
import subprocess
import sys
import unittest

from harness import PATIENCE, PROGRAM, ROOT
from web_client import SMALL


class Swiss(unittest.TestCase):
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


if __name__ == "__main__":
    unittest.main()
