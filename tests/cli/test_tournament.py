"""tournament and merge: their files, their refusals, and the recipes for many machines."""

import csv
import html.parser
import math
import os
import shlex
import shutil
import signal
import subprocess
import unittest

from harness import DATA, PATIENCE, PROGRAM, ROOT, ProgramTest, wait_for

SMALL = ("--rules", "classic,rows=6,columns=6,fleet=3+2")
RUN = ("tournament", "density", "dfs", "parity", *SMALL)

# Stands in for Slurm: runs each task of an array, or a wrapped command, here and now.
SBATCH = """#!/bin/bash
while [[ $1 == --* ]]; do
  case $1 in --array=1-*) tasks=${1#*=1-} ;; --wrap) exec sh -c "$2" ;; esac
  shift
done
for task in $(seq "$tasks"); do SLURM_ARRAY_TASK_ID=$task "$@" >&2 || exit; done
echo 17
"""


class Page(html.parser.HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts, self.attributes = [], [], set()
        self.links = []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attrs)
        self.links += [value for name, value in attrs if name == "href"]

    def handle_data(self, data):
        self.texts.append(data)


class Tournament(ProgramTest):
    def games(self, out):
        return (self.folder / out / "games.csv").read_bytes()

    def rows(self, path):
        with open(self.folder / path, newline="") as file:
            return list(csv.DictReader(file))

    def refusal(self, *args):
        return self.run_program(*args, status=2).stderr

    def shard(self, part, out, *more):
        self.run_program(*RUN, "--games", 20, "--shard", part, "--out", out, *(more or ("--seed", 5)))

    def test_the_figures_agree_with_the_games(self):
        result = self.run_json(*RUN, "--games", 200, "--out", "run", "--seed", 1)
        rows = self.rows("run/games.csv")
        self.assertEqual([int(row["game"]) for row in rows], list(range(1, 601)))
        for first, second in zip(rows[::2], rows[1::2]):
            self.assertEqual((first["a"], first["b"]), (second["b"], second["a"]))
        for pair in result["pairs"]:
            winners = [row["winner"] for row in rows if {row["a"], row["b"]} == {pair["a"], pair["b"]}]
            self.assertEqual((pair["wins"], pair["losses"]), (winners.count(pair["a"]), winners.count(pair["b"])))
            self.assertAlmostEqual(pair["elo"], 400 * math.log10(pair["wins"] / pair["losses"]))
        for player in result["players"]:
            shots = [int(row["shots_a" if row["a"] == row["winner"] else "shots_b"])
                     for row in rows if row["winner"] == player["name"]]
            self.assertAlmostEqual(player["shots_to_win"], sum(shots) / len(shots))
            # At the best fit, the ratings predict each player's wins exactly.
            predicted = sum(200 / (1 + 10 ** ((rival["elo"] - player["elo"]) / 400))
                            for rival in result["players"] if rival is not player)
            self.assertAlmostEqual(predicted, len(shots), places=4)
        replayed = self.run_json("replay", "run", "--game", 77, "--verify")
        self.assertEqual(replayed["moves"], int(rows[76]["shots_a"]) + int(rows[76]["shots_b"]))

    def test_the_printed_seed_repeats_a_run(self):
        seed = self.run_program(*RUN, "--games", 10, "--out", "a").stderr.split()[1]
        self.assertRegex(seed, "^0x[0-9a-f]{32}$")
        self.run_program(*RUN, "--games", 10, "--out", "b", "--seed", seed, "--no-moves")
        self.run_program(*RUN, "--games", 10, "--out", "c")
        self.assertEqual(self.games("a"), self.games("b"))
        self.assertNotEqual(self.games("a"), self.games("c"))
        self.assertIn("--no-moves", self.refusal("replay", "b", "--game", 1))

    def test_a_killed_run_resumes_to_the_same_bytes(self):
        # While the file "hold" exists, this bot hears some games and then nothing, so the run cannot end uncaught.
        (self.folder / "hold").touch()
        (self.folder / "held.sh").write_text("if [ -e hold ]; then sed -u 5000q; sleep 600; else cat; fi | "
                                             f"{shlex.quote(PROGRAM)} bot dfs\n")
        run = ("tournament", "slow=sh held.sh", "dfs", "parity", *SMALL, "--games", 2000, "--move-time", 60000,
               "--threads", 2)
        rows = self.folder / "cut" / "games.csv"
        for ending in (signal.SIGKILL, signal.SIGINT, signal.SIGKILL):
            size = rows.stat().st_size if rows.exists() else 100
            process = self.start(*run, "--out", "cut", "--resume")
            wait_for(lambda: rows.exists() and rows.stat().st_size > size, "more games")
            process.send_signal(signal.SIGSTOP)
            self.assertIn("another run", self.refusal(*run, "--out", "cut", "--resume"))
            process.send_signal(ending)
            process.send_signal(signal.SIGCONT)
            process.communicate()
            self.assertNotEqual(process.returncode, 0)
        (self.folder / "hold").unlink()
        resumed = self.run_json("tournament", "--resume", "--out", "cut")
        self.assertEqual(self.run_json(*run, "--out", "whole", "--seed", resumed["seed"]), resumed)
        self.assertEqual(self.games("cut"), self.games("whole"))

    def test_a_full_disk_gets_a_message_and_the_run_resumes(self):
        run = (*RUN, "--games", 500, "--seed", 1)
        process = self.start(*run, "--out", "cut", prefix=("prlimit", "--fsize=20000"))
        self.assertIn("cannot write", process.communicate()[1])
        self.assertEqual(process.returncode, 1)
        self.assertEqual(self.run_json(*run, "--out", "cut", "--resume"), self.run_json(*run, "--out", "whole"))

    def test_earlier_results_are_never_overwritten(self):
        self.run_program(*RUN, "--games", 4, "--seed", 1, "--out", "run")
        before = self.games("run")
        self.assertIn("--resume", self.refusal(*RUN, "--out", "run"))
        self.assertIn("never overwritten", self.refusal("merge", "run", "--out", "run"))
        for change, words in [(("--seed", 2), "seed 1, not 2"), (("--games", 6), "games 4, not 6"),
                              (("--rules", "open"), "not open"), (("dfs", "density"), "players"),
                              (("--shard", "1/2"), "shard 1/1, not 1/2"), (("--gauntlet",), "gauntlet")]:
            self.assertIn(words, self.refusal("tournament", "--resume", "--out", "run", *change))
        (self.folder / "run/moves.bin").write_bytes(b"")
        self.assertIn("ends early", self.refusal("tournament", "--resume", "--out", "run"))
        self.assertEqual(self.games("run"), before)

    def test_a_folder_of_the_first_release_resumes(self):
        shutil.copytree(DATA / "tournament-v1", self.folder / "old")
        whole = self.games("old")
        os.truncate(self.folder / "old/games.csv", len(whole) - 100)
        self.run_program("tournament", "--resume", "--out", "old")
        self.assertEqual(self.games("old"), whole)
        (self.folder / "old/run.json").write_text("[" * 500_000)
        self.assertIn("nested", self.refusal("tournament", "--resume", "--out", "old"))

    def test_settings_that_make_no_tournament_are_refused(self):
        for args, words in [(("dfs",), "2 to 100 players"), (("dfs", "dense"), "density"),
                            (("dfs", "dfs", "--shard", "1/2"), "--seed"), (("dfs", "dfs", "--shard", "0/2"), "from 1"),
                            (("dfs", "dfs", "dfs", "--sprt"), "two players"), (("dfs", "dfs", "--elo1", 5), "--sprt"),
                            (("dfs", "dfs", "--sprt", "--elo0", 20), "above"), (("--resume",), "run.json")]:
            self.assertIn(words, self.refusal("tournament", *args, "--out", "run"))
        self.assertFalse((self.folder / "run").exists())

    def test_merge_refuses_shards_that_do_not_make_a_run(self):
        for part, out in [("1/2", "1"), ("2/2", "2"), ("2/2", "cut"), ("2/3", "third")]:
            self.shard(part, out)
        self.shard("2/2", "other", "--seed", 6)
        os.truncate(self.folder / "cut/games.csv", 200)
        for shards, words in [(("1",), "missing: 2/2"), (("1", "2", "2"), "2/2 is given twice"),
                              (("1", "other"), "seed 6, not 5"), (("1", "third"), "shard 2/3"),
                              (("1", "cut"), "unfinished"), (("1", "."), "no tournament folder")]:
            self.assertIn(words, self.refusal("merge", *shards, "--out", "whole"))
        self.assertFalse((self.folder / "whole").exists())

    def test_games_that_a_spreadsheet_saved_read_the_same_or_are_refused(self):
        self.shard("1/1", "run")
        clean = self.games("run")
        lines = clean.decode().splitlines()
        quoted = ['"' + line.replace(",", '";"') + '"' for line in lines]
        for number, text in enumerate(["\ufeff" + "\r\n".join(lines), "\n".join(quoted) + "\n;;;\n"]):
            (self.folder / "run/games.csv").write_bytes(text.encode())
            self.run_program("merge", "run", "--out", number)
            self.run_program("tournament", "--resume", "--out", "run")
            self.assertEqual((self.games(str(number)), self.games("run")), (clean, clean))
        (self.folder / "run/games.csv").write_text("\n".join(lines[:1] + sorted(lines[1:])))
        self.assertIn("line 3: game is '10', where 2 is due", self.refusal("merge", "run", "--out", "sorted"))

    def test_names_stay_text_everywhere(self):
        names = ["<script>alert(1)</script>", '@SUM(1,"2")', "\x1b[2Jwipe", "../艦隊 & co"]
        players = [f"{name}={shlex.quote(PROGRAM)} bot dfs" for name in names]
        names[2] = "?[2Jwipe"
        done = self.run_program("tournament", *players, *SMALL, "--games", 4, "--out", "run", "--move-time", 60000)
        self.assertNotIn("\x1b", done.stdout + done.stderr)
        self.assertEqual({player["name"] for player in self.run_json("merge", "run", "--out", "copy")["players"]}, set(names))
        guarded = {name.replace("@", "'@") for name in names}
        self.assertEqual({row["a"] for row in self.rows("run/games.csv")}, guarded)
        self.assertEqual({row["name"] for row in self.rows("run/ranking.csv")}, guarded)

        if not shutil.which("chromium"):
            self.skipTest("chromium is not installed")
        browser = ["chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
                   "--disable-background-networking", "--disable-component-update",
                   f"--user-data-dir={self.folder / 'profile'}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        page = Page(subprocess.run([*browser, "--dump-dom", (self.folder / "run/report.html").as_uri()],
                                   capture_output=True, text=True, check=True, timeout=PATIENCE).stdout)
        self.assertLessEqual(set(names), set(page.texts))
        self.assertNotIn("script", page.tags)
        self.assertNotIn("src", page.attributes)
        self.assertEqual(len(page.links), 2 * len(names) * (len(names) - 1))
        for link in page.links:
            self.assertRegex(link, r"^replays/\d+\.html$")
        self.assertEqual(page.tags.count("figure"), 3 * len(names))

    def check_recipe(self, script, *args):
        run = (f"my bot={shlex.quote(PROGRAM)} bot parity", *RUN[1:], "--games", "11", "--move-time", "60000")
        env = dict(self.env, BATTLESHIP=PROGRAM, HOME=str(self.folder), PATH=f"{self.folder}:{self.env['PATH']}")
        done = subprocess.run([ROOT / "examples" / script, *args, "5", "my league", *run], cwd=self.folder, env=env,
                              capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(done.returncode, 0, done.stderr)
        seed = (self.folder / "my league.shards/seed").read_text()
        self.run_program("tournament", *run, "--seed", seed, "--out", "single")
        self.assertEqual(self.games("my league"), self.games("single"))

    @unittest.skipUnless(shutil.which("parallel"), "GNU Parallel is not installed")
    def test_the_gnu_parallel_recipe_equals_a_single_run(self):
        self.check_recipe("parallel.sh", ":")
        # A second run finds the first one's shards still there, as on another machine.
        for folder in ("my league", "single"):
            shutil.rmtree(self.folder / folder)
        (self.folder / "my league.shards/seed").unlink()
        self.check_recipe("parallel.sh", ":")

    def test_the_slurm_recipe_equals_a_single_run(self):
        (self.folder / "sbatch").write_text(SBATCH)
        (self.folder / "sbatch").chmod(0o755)
        self.check_recipe("slurm.sh")


if __name__ == "__main__":
    unittest.main()
