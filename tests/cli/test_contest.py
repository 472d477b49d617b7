"""A contest: entries from a file, limits, late entries, changed bots, reruns, and the pages."""

import csv
import html
import json
import re
import shlex
import shutil
import subprocess
import sys
import unittest

from harness import DATA, PATIENCE, PROGRAM, ProgramTest
from test_outside_bots import EXAMPLE, PATIENT, SMALL, mock

PYTHON = shlex.quote(sys.executable) + " -SE"


def needs_sandbox(test):
    probe = subprocess.run("bwrap --unshare-all --ro-bind / / --proc /proc true", shell=True, capture_output=True)
    if probe.returncode == 0:
        return test
    print(f"NOT TESTED: {test.__name__}: this machine does not let bubblewrap make a sandbox", file=sys.stderr)
    return unittest.skip("no sandbox")(test)


class ContestTest(ProgramTest):
    def read(self, path):
        return (self.folder / path).read_text()

    def rows(self, out):
        return list(csv.DictReader(self.read(f"{out}/games.csv").splitlines()))

    def refusal(self, *args):
        return self.run_program(*args, status=2).stderr

    def play(self, *args, games=2, out="run"):
        result = self.run_json("tournament", *args, "--games", games, "--out", out, "--seed", 1, *SMALL, *PATIENT)
        return {player["name"]: player["forfeits"] for player in result["players"]}

    def cut(self, out, games):
        path = self.folder / out / "games.csv"
        whole = path.read_text()
        path.write_text("".join(whole.splitlines(keepends=True)[:1 + games]))
        return whole


class Entries(ContestTest):
    def test_a_file_reads_the_same_however_it_was_saved(self):
        lines = ["# class 7b", "", f"Zoë = {mock('none')}  ", "dfs"]
        for number, data in enumerate(["\n".join(lines).encode(), "\r\n".join(lines).encode("utf-8-sig"),
                                       "\r\n".join(lines).encode("utf-16"),
                                       "\n".join(lines).replace(" ", "\u00a0").encode(),
                                       "\u200b\n".join(lines).replace(" -", "\u202f\u2013").encode()]):
            (self.folder / "class.txt").write_bytes(data)
            self.assertEqual(self.play("--players", "class.txt", "--no-sandbox", out=number),
                             {"Zoë": {}, "dfs": {}})
        self.assertIn('"memory": 1024,\n  "retire_after": 10', self.read("0/run.json"))
        self.assertIn("--retire-after 0", self.refusal("tournament", "--players", "class.txt", "--shard", "1/2",
                                                       "--seed", 1))
        for data, words in [("\n".join(lines).encode("cp1252"), "line 3: it is not UTF-8"), (b"#\n", "no player"),
                            (b"dfs\npython3 a.py", "line 2: 'python3 a.py' is no strategy"),
                            (b"a=x\n\na=y", "line 3: an earlier line has the name 'a'")]:
            (self.folder / "class.txt").write_bytes(data)
            self.assertIn(words, self.refusal("tournament", "--players", "class.txt"))

    def test_curly_quotes_are_quotes_but_names_and_real_paths_keep_their_spelling(self):
        for folder in ("my bots", "O’Neil–2"):
            (self.folder / folder).mkdir()
            shutil.copy(EXAMPLE, self.folder / folder)
        (self.folder / "class.txt").write_text(
            f"R²–D2 = {PYTHON} “my bots/bot.py”\nAnn\u00a0O’Neil = {PYTHON}\u00a0O’Neil–2/bot.py\n")
        self.assertEqual(self.play("--players", "class.txt", "--no-sandbox"), {"R²–D2": {}, "Ann O’Neil": {}})

    @needs_sandbox
    def test_all_are_checked_into_one_table(self):
        (self.folder / "class.txt").write_text(
            f"good={shlex.quote(PROGRAM)} bot dfs\nlost=./absent\ntwice={mock('repeat')}\ndensity\n")
        table = self.run_program("check-bot", "--players", "class.txt", *SMALL, *PATIENT, status=1).stdout
        self.assertRegex(table, r"\ngood +ok +12/12\nlost +FAILED .* start +cannot start .*\n"
                                r"twice +FAILED .* shots +A1 was shot before\ndensity +ok +built in\n\n2 of 4")

    def test_a_late_entry_plays_only_its_own_games(self):
        self.play(f"early={mock('none', 'notes')}", "dfs", games=3)
        before = self.read("run/games.csv")
        for _ in range(2):
            self.run_program("tournament", "--extend", "--out", "run", "parity")
        self.assertTrue(self.read("run/games.csv").startswith(before))
        self.assertEqual(["parity" in (row["a"], row["b"]) for row in self.rows("run")], [False] * 3 + [True] * 6)
        self.assertEqual(self.read("notes").count(" game "), 6)
        self.assertIn("rules", self.refusal("tournament", "--extend", "--out", "run", "--rules", "open"))

    def test_an_entry_with_a_new_command_is_not_entered_twice(self):
        self.play(f"ann={mock('none')}", "dfs")
        extend = ("tournament", "--extend", "--out", "run")
        self.assertIn("ann is in this run as", self.refusal(*extend, f"ann={mock('repeat')}"))
        self.assertEqual(len(self.run_json(*extend, f"ann = {mock('none')}")["players"]), 2)

    def test_a_folder_of_the_first_release_can_be_extended(self):
        shutil.copytree(DATA / "tournament-v1", self.folder / "old")
        self.assertEqual(self.run_json("tournament", "--extend", "--out", "old", "--games", 6, "dfs")["games"], 36)
        self.assertTrue(self.read("old/games.csv").startswith((DATA / "tournament-v1/games.csv").read_text()))
        for game in (1, 36):
            self.assertTrue(self.run_json("replay", "old", "--game", game, "--verify")["verified"])


class Limits(ContestTest):
    def test_memory_that_is_used_counts_and_memory_that_is_reserved_does_not(self):
        for flaw, forfeits in [("hog", {"memory": 2}), ("hog-child", {"memory": 2}), ("reserves", {})]:
            self.assertEqual(self.play(f"bot={mock(flaw)}", "dfs", "--memory", 80, out=flaw)["bot"], forfeits)
        self.assertTrue(self.run_json("replay", "hog", "--game", 1, "--verify")["verified"])

    def test_broken_bots_are_retired_even_if_they_meet_each_other(self):
        forfeits = self.play("a=false", "b=false", "dfs", "--retire-after", 5, games=20)
        self.assertEqual((forfeits["a"]["crash"], forfeits["b"]["crash"], forfeits["dfs"]), (5, 5, {}))
        self.assertEqual(self.rows("run")[-1]["reason"], "retired")

    def test_pages_that_forks_share_count_once(self):
        for flaw, forfeits in [("forks", {}), ("forks-write", {"memory": 1}), ("hog-thread", {"memory": 1})]:
            self.assertEqual(self.play(f"bot={mock(flaw)}", "dfs", "--memory", 120, games=1, out=flaw)["bot"], forfeits)


class ChangedBots(ContestTest):
    def setUp(self):
        super().setUp()
        for name in ("ann.py", "bob.py"):
            shutil.copy(EXAMPLE, self.folder / name)
        self.players = (f"ann={PYTHON} ann.py", f"bob={PYTHON} bob.py")

    def resume_elsewhere(self):
        return subprocess.run([PROGRAM, "tournament", "--resume", "--out", "."], cwd=self.folder / "run",
                              env=self.env, capture_output=True, text=True, timeout=PATIENCE)

    def test_a_bot_runs_where_the_run_began(self):
        self.play(*self.players, games=4)
        whole = self.cut("run", 2)
        self.assertEqual(self.resume_elsewhere().returncode, 0)
        self.assertEqual(self.read("run/games.csv"), whole)

    def test_an_old_folder_is_not_resumed_where_its_bots_cannot_start(self):
        self.play(*self.players, games=4)
        self.cut("run", 2)
        (self.folder / "run/run.json").write_text(self.read("run/run.json").split(',\n  "fingerprints"')[0] + "}")
        self.assertRegex(self.resume_elsewhere().stderr, "ann played before, .*can't open file")
        self.assertEqual(len(self.rows("run")), 2)

    def test_an_edited_bot_is_refused_until_allowed(self):
        self.play(*self.players, games=4)
        self.play(*self.players, "--shard", "1/2", games=4, out="1")
        self.cut("run", 2)
        with open(self.folder / "bob.py", "a") as file:
            file.write("# better\n")
        self.play(*self.players, "--shard", "2/2", games=4, out="2")
        for args in (("tournament", "--resume", "--out", "run"), ("merge", "1", "2", "--out", "whole")):
            message = self.refusal(*args)
            self.assertIn("bob has changed (bob.py differs)", message)
            self.assertNotIn("ann", message.replace("cannot", ""))
            self.assertEqual(self.run_json(*args, "--allow-changed")["games"], 4)
        self.assertNotIn("bob", self.refusal("tournament", "--resume", "--out", "run", "dfs", self.players[1]))


class Protocol(ContestTest):
    def test_each_series_has_a_new_process_that_is_told_its_opponent(self):
        self.play("dfs", f"bot={mock('none', 'notes')}", "parity", "--series", 3, "--threads", 1, games=6)
        told = re.findall(r"^(\d+) game .* opponent=(\d) series=(\d) ", self.read("notes"), re.M)
        self.assertEqual([keys[1:] for keys in told[::3]], [("1", "1"), ("3", "3"), ("1", "4"), ("3", "6")])
        self.assertEqual((len(set(told)), len({keys[0] for keys in told})), (4, 4))
        self.assertEqual(len(re.findall(r" end (win|loss) \w+-\w+ \w+-\w+\n", self.read("notes"))), 12)
        self.assertEqual([int(row["series"]) for row in self.rows("run")], [1 + game // 3 for game in range(18)])
        self.assertEqual(self.read("run/report.html").count("<polyline"), 3)

    def test_a_rerun_shows_the_exchange_and_its_input_crashes_the_bot_again(self):
        self.play(f"bot={mock('crash')}", "dfs")
        shown = self.run_program("replay", "run", "--game", 2, "--rerun", "--save", "kept").stdout
        self.assertRegex(shown, r"(?s)^bot > battleship 1\nbot < ready mock\n.*bot !   File .*as in the stored game")
        self.assertEqual(self.read("kept/game-2.log"), shown)
        fed = subprocess.run(shlex.split(mock("crash")), input=self.read("kept/game-2-1-bot.in"), capture_output=True,
                             text=True)
        self.assertEqual(fed.stdout.splitlines(), re.findall("^bot < (.*)", shown, re.M))
        self.assertIn("the hull gave way", fed.stderr)
        self.assertIn("games 1 to 2", self.refusal("replay", "run", "--game", 3, "--rerun"))

    def test_a_rerun_in_a_series_plays_the_games_before_it(self):
        self.play(f"bot={mock('none')}", "dfs", "--series", 3, games=6)
        shown = self.run_program("replay", "run", "--game", 6, "--rerun", "--save", "kept").stdout
        self.assertEqual((shown.count("> game"), self.read("kept/game-6-1-bot.in").count("game ")), (1, 3))


class Pages(ContestTest):
    def test_error_output_is_on_its_authors_page_alone(self):
        self.play(f"loud={mock('colours')}", f"trace={mock('crash')}", f"silent={mock('repeat')}", "dfs")
        pages = {str(path.relative_to(self.folder / "run")): html.unescape(path.read_text())
                 for path in (self.folder / "run").rglob("*.html")}
        self.assertEqual([name for name, text in pages.items() if "secret" in text], ["entrants/1-loud.html"])
        self.assertEqual([name for name, text in pages.items() if "hull gave" in text], ["entrants/2-trace.html"])
        self.assertRegex(pages["entrants/3-silent.html"], r"(?s)Rank \d of 4.*Where it hides.*> shoot 1\n< A1\n</pre>")
        self.assertIn("\n    |   File ", self.read("run/forfeits.log"))
        self.assertIn("\nsecret ?]0;title?\n", self.read("run/errors/1-loud.log"))

    def test_no_page_has_a_seed_or_another_bots_answer(self):
        seed = self.run_json("tournament", f"a={mock('garbage')}", f"b={mock('off-board')}", "dfs", "--games", 2,
                             "--out", "run", *SMALL, *PATIENT)["seed"]
        self.run_program("replay", "run", "--game", 3, "--html", "run/reviewed.html")
        pages = {path.name: path.read_text() for path in (self.folder / "run").rglob("*.html")}
        self.assertEqual([name for name, text in pages.items() if "thinking" in text], ["1-a.html"])
        self.assertEqual([name for name, text in pages.items() if "Z26" in text], ["2-b.html"])
        self.assertIn("something that is no answer", pages["1-a.html"])
        self.assertIn("a cell off the board", pages["2-b.html"])
        seeds = re.findall(r"seed=(\d+)", self.read("run/forfeits.log"))
        self.assertGreater(len(seeds), 3)
        for secret in (seed[2:], *seeds):
            self.assertEqual([name for name, text in pages.items() if secret in text], [])

    def test_tied_entrants_share_a_rank(self):
        done = self.run_program("tournament", "a=false", "b=false", "dfs", "c=false", "--games", 2, "--out", "run")
        ranks = {"dfs": 1, "a": 2, "b": 2, "c": 2}
        players = json.loads(self.read("run/results.json"))["players"]
        self.assertEqual({player["name"]: player["rank"] for player in players}, ranks)
        rows = csv.DictReader(self.read("run/ranking.csv").splitlines())
        self.assertEqual({row["name"]: int(row["rank"]) for row in rows}, ranks)
        due = [(str(rank), name) for name, rank in ranks.items()] * 2
        self.assertEqual(re.findall(r"^(\d)  (\w+)", done.stdout, re.M), due)
        self.assertEqual(re.findall(r'<td>(\d)</td><td class="name">(\w+)', self.read("run/report.html")), due)
        self.assertIn("Rank 2 of 4, level with 2 others", self.read("run/entrants/4-c.html"))

    def test_a_bot_that_dies_on_end_is_blamed_for_that(self):
        # Against `early`, which forfeits at once, some games end before the bot is asked anything.
        for number, rivals in enumerate([["dfs"], [f"early={mock('short-fleet')}", "dfs"]]):
            self.play(*rivals, f"bot={mock('dies-on-end')}", "--threads", 1, games=6, out=number)
            causes = re.findall(r"^game \d+: bot (.*)", self.read(f"{number}/forfeits.log"), re.M)
            self.assertGreater(len(causes), 2)
            for cause in causes:
                self.assertRegex(cause, "status 1 on 'end'.*no use for the other fleet")
            page = html.unescape(self.read(f"{number}/entrants/{len(rivals) + 1}-bot.html"))
            self.assertRegex(page, r"(?s)> end \w+[^\n]*\n</pre>.*Traceback")
        text = self.run_program("check-bot", mock("dies-on-end"), *SMALL, *PATIENT, status=1).stdout
        self.assertRegex(text, r"FAILED +many-games.*\n.* on 'end'.*\n(.*\n)+? +> end .*\n +! Traceback")
        self.assertNotIn("answered 'place'", text)

    def test_the_report_links_to_each_pairs_shortest_longest_and_forfeited_game(self):
        self.play(f"bot={mock('odd-seeds')}", "dfs", games=12)
        rows = self.rows("run")
        sunk = {row["game"]: int(row["shots_a"]) + int(row["shots_b"]) for row in rows if row["reason"] == "sunk"}
        due = {(min(sunk, key=sunk.get), "shortest"), (max(sunk, key=sunk.get), "longest"),
               (next(row["game"] for row in rows if row["reason"] != "sunk"), "forfeited")}
        self.assertEqual(set(re.findall(r'href="replays/(\d+).html".*?>(\w+)<', self.read("run/report.html"))), due)
        self.assertEqual({path.stem for path in (self.folder / "run/replays").iterdir()}, {game for game, _ in due})


if __name__ == "__main__":
    unittest.main()
