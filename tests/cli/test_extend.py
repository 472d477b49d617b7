"""A contest that follows its players' file, its report's first sentence, and the time bank."""

import html
import json
import os
import re
import shutil
import unittest

from harness import DATA, wait_for
from test_contest import PYTHON, ContestTest, needs_sandbox
from test_outside_bots import PATIENT, SMALL, mock

# It fires in the order that its module gives, which may also make it wait.
BOT = """
import os, sys
sys.dont_write_bytecode = False
from aim import order, before_shot
for line in sys.stdin:
    word = line.split()[0]
    if word == "battleship":
        print("ready", flush=True)
    elif word == "game":
        cells, turn = order([r + c for r in "ABCDEF" for c in "123456"]), 0
    elif word == "place":
        print("A1-A3 C1-C2", flush=True)
    elif word == "shoot":
        turn += 1
        before_shot(turn)
        print(cells.pop(0), flush=True)
    elif word == "quit":
        break
"""
RULES = ("--rules", "classic,rows=6,columns=6,fleet=3+2")


def aim(order="cells", before_shot="pass"):
    return f"import os, time\ndef order(cells): return {order}\ndef before_shot(turn):\n    {before_shot}\n"


class EntriesTest(ContestTest):
    def write(self, path, text):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(text)

    def submit(self, name, **how):
        self.write(f"{name}/bot.py", BOT)
        self.write(f"{name}/aim.py", aim(**how))

    def enter(self, *names):
        lines = [f"{name} = {PYTHON} {name}/bot.py" if (self.folder / name).is_dir() else name for name in names]
        self.write("class.txt", "\n".join(lines))

    def begin(self, *options, out="run", games=2):
        return self.run_json("tournament", "--players", "class.txt", "--out", out, "--games", games, "--seed", 1,
                             *RULES, *PATIENT, *options)

    def extend(self, *options):
        """Returns the number of games that it played."""
        before = self.read("run/games.csv")
        done = self.run_program("tournament", "--extend", "--players", "class.txt", "--out", "run", "--json", *options)
        self.said, self.result = done.stderr, json.loads(done.stdout)
        self.assertTrue(self.read("run/games.csv").startswith(before))
        return self.read("run/games.csv").count("\n") - before.count("\n")


class Extending(EntriesTest):
    def setUp(self):
        super().setUp()
        self.submit("ann")
        self.submit("bobby", order="cells[::-1]")
        self.enter("ann", "bobby", "dfs")

    def test_a_withdrawn_entry_is_in_no_result_until_it_comes_back(self):
        first = self.begin("--no-sandbox")
        shutil.move(self.folder / "bobby", self.folder / "away")
        self.enter("ann", "dfs")
        self.assertEqual(self.extend(), 0)
        self.assertIn("bobby is no longer named", self.said)
        self.assertEqual([player["games"] for player in self.result["players"]], [2, 2])
        naming = {path.name for path in (self.folder / "run").rglob("*.*") if b"bobby" in path.read_bytes()}
        self.assertEqual(naming, {"games.csv", "run.json"})
        self.assertEqual(self.read("run/uncounted.csv").split(), ["game", "1", "2", "5", "6"])
        self.assertTrue(self.run_json("replay", "run", "--game", 1, "--verify")["verified"])
        self.assertIn("bobby (former version 1)", self.run_program("export", "run").stdout)
        shutil.move(self.folder / "away", self.folder / "bobby")
        self.assertIn("as in the stored game", self.run_program("replay", "run", "--game", 1, "--rerun").stdout)
        self.enter("ann", "bobby", "dfs")
        self.assertEqual((self.extend(), self.result), (0, first))
        self.assertFalse((self.folder / "run/uncounted.csv").exists())

    @needs_sandbox
    def test_a_resubmission_is_rated_as_in_a_fresh_run_and_can_be_taken_back(self):
        first = self.begin()
        self.submit("bobby", order="cells[12:14] + cells[:12] + cells[14:]")
        self.assertIn("--extend --players FILE", self.refusal("tournament", "--extend", "--out", "run"))
        self.assertEqual(self.extend(), 4)
        self.assertIn("bobby has changed (bobby/aim.py differs): it plays all its games again", self.said)
        self.assertIn("4 games to play; stored games that still count: 2 of 6", self.said)
        self.assertEqual(self.result, self.begin(out="fresh") | {"uncounted_games": 4})
        self.assertNotEqual(self.result["pairs"], first["pairs"])
        self.assertEqual(self.extend(), 0)
        self.submit("bobby", order="cells[::-1]")
        self.assertEqual((self.extend(), self.result), (0, first | {"uncounted_games": 4}))

    def test_what_is_a_change(self):
        self.submit("ann", before_shot="open('ann/notes', 'a').write('.')")
        self.enter("ann", "dfs")
        self.begin("--no-sandbox", games=1)
        os.utime(self.folder / "ann/aim.py", (0, 0))
        self.write("ann/.git/HEAD", "")
        self.write("class.txt", f"dfs\nann={PYTHON}   'ann/bot.py'")
        self.assertEqual(self.extend(), 0)
        self.assertTrue((self.folder / "ann/__pycache__").exists())
        for path, text in [("ann/data/book.txt", "1"), ("ann/data/book.txt", "2"), ("ann/__init__.py", ""),
                           ("class.txt", f"dfs\nann={PYTHON} ann/bot.py fast"),
                           ("class.txt", f"dfs\nanna={PYTHON} ann/bot.py fast")]:
            self.write(path, text)
            self.assertEqual(self.extend(), 1, path)
        for number in range(150):
            self.write(f"ann/data/{number}", "")
        self.assertEqual(self.extend(), 1)
        (self.folder / "ann/data/99").unlink()
        self.assertEqual((self.extend(), self.result["games"]), (1, 1))

    def test_a_neighbour_in_one_folder_changes_nobody(self):
        self.enter("ann", "dfs")
        self.begin("--no-sandbox")
        self.write("ann/cy.py", BOT)
        self.enter("ann", "dfs", f"cy={PYTHON} ann/cy.py")
        self.assertEqual(self.extend(), 4)
        self.enter("ann", "dfs")
        self.assertEqual(self.extend(), 0)

    def test_a_killed_extension_goes_on_or_changes_again(self):
        self.begin("--no-sandbox", "--series", 2, games=4)
        stall = "while turn == 1 and os.path.exists('hold') and open('run/games.csv').read().count('\\n') > 14: "
        self.submit("bobby", before_shot=stall + "time.sleep(0.01)")
        self.write("hold", "")
        run = self.start("tournament", "--extend", "--players", "class.txt", "--out", "run", "--threads", 1)
        wait_for(lambda: len(self.rows("run")) >= 14, "the first new series")
        run.kill()
        run.wait()
        (self.folder / "hold").unlink()
        self.cut("run", 15)
        shutil.copytree(self.folder / "run", self.folder / "copy")
        fresh = self.begin("--no-sandbox", "--series", 2, games=4, out="fresh")
        self.assertEqual(self.run_json("tournament", "--resume", "--out", "copy"), fresh | {"uncounted_games": 8})
        self.submit("bobby", order="cells[::3] + cells[1::3] + cells[2::3]")
        self.assertIn("bobby/aim.py differs", self.refusal("tournament", "--resume", "--out", "run"))
        self.enter("parity", "ann", "dfs")
        result = self.run_json("tournament", "--extend", "--players", "class.txt", "--out", "run")
        self.assertEqual([pair["wins"] + pair["losses"] for pair in result["pairs"]], [4, 4, 4])
        self.assertEqual(result["uncounted_games"], 10)

    def test_shards_are_merged_only_with_equal_folders_and_then_extended(self):
        options = ("--no-sandbox", "--retire-after", 0, "--shard")
        self.begin(*options, "1/2", out="1")
        self.begin(*options, "2/2", out="2")
        self.submit("bobby")
        self.begin(*options, "2/2", out="late")
        self.assertIn("bobby/aim.py differs", self.refusal("merge", "1", "late", "--out", "run"))
        self.assertIn("merge the shards", self.refusal("tournament", "--extend", "--players", "class.txt", "--out", 1))
        self.run_program("merge", "1", "2", "--out", "run")
        self.assertEqual(self.extend(), 4)

    def test_folders_of_earlier_releases(self):
        shutil.copytree(DATA / "tournament-v1", self.folder / "run")
        self.enter("parity/uniform", "density", "dfs")
        self.assertEqual((self.extend("--no-sandbox"), self.result["games"]), (8, 12))
        for age, games in [(-60, 2), (60, 4)]:
            shutil.rmtree(self.folder / "run")
            shutil.copytree(DATA / "tournament-v2-contest", self.folder / "run")
            shutil.copy(self.folder / "run/ann/bot.py", self.folder / "ann")
            os.utime(self.folder / "ann/aim.py", (0, (self.folder / "run/run.json").stat().st_mtime + age))
            self.enter("ann = python3 ann/bot.py", "dfs")
            self.assertEqual((self.extend("--no-sandbox"), self.result["games"]), (games, 4))
            self.assertEqual(self.extend(), 0)
            self.assertNotIn("time_bank", self.read("run/run.json"))


class Report(ContestTest):
    def test_it_opens_as_the_terminal_does_and_its_games_link_back(self):
        shown = self.run_program("tournament", f"<b>={mock('crash')}", "dfs", *SMALL, "--games", 20,
                                 "--out", "run").stdout
        verdict = shown.splitlines()[1]
        self.assertRegex(verdict, "^dfs won, and its lead is clear: if it and <b> were")
        self.assertEqual(html.unescape(re.search("<p.*?>(.*?)</p>", self.read("run/report.html"))[1]), verdict)
        self.assertIn('<a href="../report.html">', self.read("run/replays/1.html"))
        self.run_program("replay", "run", "--game", 1, "--html", "alone.html")
        self.assertNotIn("report.html", self.read("alone.html"))


class TimeBank(EntriesTest):
    def forfeits(self, out, *options):
        result = self.run_json("tournament", f"ann={PYTHON} ann/bot.py", "random", *RULES, "--seed", 1, "--threads", 1,
                               "--start-time", 60000, "--out", out, *options)
        return sum(player["forfeits"].get("timeout", 0) for player in result["players"])

    def test_it_pays_for_a_late_answer_and_a_resumed_run_keeps_it(self):
        self.submit("ann", before_shot="time.sleep(0.3 * (turn == 1))")
        self.assertEqual(self.forfeits("run", "--games", 2, "--move-time", 20, "--time-bank", 60000), 0)
        whole = self.cut("run", 1)
        resume = ("tournament", "--resume", "--out", "run")
        self.assertIn("time_bank 60000, not 0", self.refusal(*resume, "--time-bank", 0))
        self.run_program(*resume)
        self.assertEqual(self.read("run/games.csv"), whole)
        self.assertEqual(self.forfeits("none", "--games", 1, "--move-time", 20, "--time-bank", 0), 1)
        self.assertNotIn("bank", self.read("none/forfeits.log"))

    def test_it_runs_out_and_is_full_again_for_the_next_game(self):
        self.submit("ann", before_shot="time.sleep(0.12)")
        self.assertEqual(self.forfeits("run", "--games", 2, "--move-time", 20), 2)
        self.assertEqual(self.read("run/forfeits.log").count("time bank of 200 ms"), 2)
        # Each hang finds a full bank, although the game before it, in the same process, drew on it.
        self.submit("ann", before_shot="order.n = getattr(order, 'n', 0) + (turn == 1); "
                                       "time.sleep(600 if order.n > 1 else 1.1 * (turn == 1))")
        self.forfeits("fresh", "--games", 2, "--move-time", 1000, "--time-bank", 1000)
        self.assertIn("1000 ms, plus its time bank of 1000 ms", self.read("fresh/forfeits.log"))


if __name__ == "__main__":
    unittest.main()
