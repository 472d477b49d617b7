"""Outside bots in tournaments and under check-bot."""

import csv
import os
import shlex
import shutil
import signal
import sys
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT, ProgramTest, wait_for

EXAMPLE = ROOT / "examples" / "bot.py"
SMALL = ("--rules", "classic,rows=6,columns=6,fleet=3+2")
PATIENT = ("--move-time", 60000, "--start-time", 60000)


def mock(*args):
    return shlex.join([sys.executable, "-SE", str(Path(__file__).with_name("mock_bot.py")), *map(str, args)])


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


class Tournaments(ProgramTest):
    def forfeits(self, command, out, *options, games=2):
        result = self.run_json("tournament", f"bot={command}", "dfs", "--games", games, "--out", out,
                               "--seed", 1, *SMALL, *(options or PATIENT))
        by_name = {player["name"]: player["forfeits"] for player in result["players"]}
        self.assertEqual(by_name["dfs"], {})
        return by_name["bot"]

    def read(self, path):
        return (self.folder / path).read_text()

    def test_each_flaw_is_its_own_forfeit(self):
        for flaw, reason, words in [
            ("crash", "crash", "exited with status 1"), ("segfault", "crash", "signal 11"),
            ("repeat", "illegal-shot", "A1 was shot before"), ("off-board", "illegal-shot", "Z26 is off"),
            ("short-fleet", "illegal-fleet", "missing 1 ship"), ("garbage", "protocol", "'thinking...'"),
            ("flood", "protocol", "longer than 4096 bytes"),
        ]:
            with self.subTest(flaw):
                self.assertEqual(self.forfeits(mock(flaw), flaw), {reason: 2})
                self.assertRegex(self.read(f"{flaw}/forfeits.log"), f"game 2: bot .*{words}")
                self.assertTrue(self.run_json("replay", flaw, "--game", 2, "--verify")["verified"])

    def test_output_that_is_no_answer_does_not_renew_the_deadline(self):
        for flaw in ("hang", "drip", "flood-errors-forever"):
            with self.subTest(flaw):
                self.assertEqual(self.forfeits(mock(flaw), flaw, "--move-time", 200), {"timeout": 2})
        self.assertEqual(self.forfeits(mock("no-flush"), "start", "--start-time", 200), {"timeout": 2})

    def test_a_crashed_bot_is_restarted_and_its_errors_are_easy_to_find(self):
        crashes = self.forfeits(mock("odd-seeds"), "run", games=12)["crash"]
        self.assertTrue(0 < crashes < 12)
        with open(self.folder / "run/games.csv") as file:
            games = [row["game"] for row in csv.DictReader(file) if row["reason"] == "crash"]
        self.assertEqual(len(games), crashes)
        for game in games:
            self.assertRegex(self.read("run/forfeits.log"), f"game {game}: .*\n    \\| Traceback")
            self.assertIn(f"[game {game}]\n", self.read("run/errors/1-bot.log"))

    def test_harmless_habits_lose_nothing(self):
        for flaw in ("crlf", "stays", "flood-errors"):
            self.assertEqual(self.forfeits(mock(flaw), flaw, games=4), {})
        self.assertAlmostEqual(len(self.read("flood-errors/errors/1-bot.log")), 4_000_000, delta=100)

    def test_no_more_games_are_played_at_once_than_there_are_cores(self):
        one_core = ("taskset", "-c", str(min(os.sched_getaffinity(0))))
        run = self.start("tournament", f"bot={mock('none', 'notes')}", "dfs", "--games", 16, "--threads", 16,
                         *PATIENT, prefix=one_core)
        self.assertIn("playing 1 game at a time, not 16", run.communicate()[1])
        self.assertEqual(self.read("notes").count("battleship 1"), 1)

    def test_a_bot_that_cannot_start_is_refused_with_the_reason(self):
        for name, text, mode in [("plain", "#!/bin/sh\n", 0o644), ("dos", "#!/bin/sh\r\n", 0o755), ("bare", "x\n", 0o755)]:
            (self.folder / name).write_bytes(text.encode())
            (self.folder / name).chmod(mode)
        for player, words in [("a=./absent", "no such file"), ("a=absent-program", "PATH"), ("a=./plain", "chmod"),
                              ("a=./dos", "CR LF"), ("a=./bare", "#!"), ("a=bare", "write ./"),
                              ("a='open", "not closed"), ("python3 bot.py", "NAME=COMMAND")]:
            self.assertIn(words, self.run_program("tournament", player, "dfs", "--out", "run", status=2).stderr)
        self.assertFalse((self.folder / "run").exists())

    def test_a_bot_meets_its_copy_with_its_own_process_seed_and_view(self):
        command = mock("none", "notes")
        self.run_program("tournament", f"me={command}", f"me={command}", "--games", 6, "--threads", 1,
                         "--out", "run", *PATIENT)
        self.assertIn("\n2,me#2,me,", self.read("run/games.csv"))
        lines = [line.split() for line in self.read("notes").splitlines()]
        self.assertEqual(len({line[0] for line in lines}), 2)
        self.assertEqual(len({line[-1] for line in lines if line[1] == "game"}), 12)
        self.assertEqual([line[1] for line in lines].count("quit"), 2)

    def test_the_example_plays_from_a_quoted_path_and_one_seed_repeats_it(self):
        (self.folder / "my bots").mkdir()
        shutil.copy(EXAMPLE, self.folder / "my bots" / "it's.py")
        for threads in (1, 2):
            result = self.run_json("tournament", f'mine={sys.executable} "my bots/it\'s.py"', "random", "--sprt",
                                   "--elo1", 100, "--seed", 4, "--threads", threads, "--out", threads,
                                   "--rules", "classic", *PATIENT)
            self.assertEqual(result["sprt"]["result"], "H1")
        self.assertEqual(self.read("1/games.csv"), self.read("2/games.csv"))

    def test_no_process_outlives_the_run(self):
        for ending in (None, signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            with self.subTest(ending):
                notes = self.folder / f"notes-{ending}"
                notes.touch()
                run = self.start("tournament", f"bot={mock('family', notes)}", "dfs", "--games", 1, "--threads", 1,
                                 "--move-time", 600_000 if ending else 200, start_new_session=True)
                wait_for(lambda: "place" in notes.read_text(), "the first game")
                pids = [int(word) for word in notes.read_text().split()[1:4]]
                if ending:
                    self.assertTrue(all(map(is_running, pids)))
                    os.killpg(run.pid, ending)
                run.communicate()
                self.assertEqual(run.returncode, {None: 0, signal.SIGKILL: -9}.get(ending, 1))
                if ending == signal.SIGKILL:
                    wait_for(lambda: not any(map(is_running, pids)), "the bot and its children to end")
                self.assertFalse(any(map(is_running, pids)))


class CheckBot(ProgramTest):
    def results(self, command, *options, status):
        report = self.run_json("check-bot", command, *(options or PATIENT), status=status)
        return {check["name"]: check["result"] for check in report["checks"]}

    def test_the_example_and_our_own_strategies_pass_every_rule(self):
        for command in ([sys.executable, str(EXAMPLE)], [PROGRAM, "bot", "density"]):
            self.assertEqual(set(self.results(shlex.join(command), status=0).values()), {"ok"})

    def test_each_flaw_fails_its_own_rule_alone(self):
        for flaw, rule in [("short-fleet", "fleet"), ("repeat", "shots"), ("one-game", "many-games"),
                           ("strict", "unknown-lines"), ("no-salvo", "salvo"), ("touching", "no-touch")]:
            failed = {name for name, result in self.results(mock(flaw), status=1).items() if result == "failed"}
            # Placing many fleets takes many games too.
            self.assertEqual(failed - {"varied"}, {rule}, flaw)
        self.assertEqual(self.results(mock("stays"), "--move-time", 1000, *SMALL, status=1)["quit"], "failed")

    def test_it_shows_the_exchange_and_the_error_output(self):
        text = self.run_program("check-bot", mock("crash"), *PATIENT, status=1).stdout
        for words in ("FAILED   shots", "> shoot 1", "! RuntimeError: the hull gave way", "warning  varied"):
            self.assertIn(words, text)
        self.assertIn("flush", self.run_program("check-bot", mock("no-flush"), "--start-time", 200, status=1).stdout)
        self.assertIn("cannot start", self.run_program("check-bot", "./absent", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
