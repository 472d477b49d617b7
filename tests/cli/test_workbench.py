"""A bot author's loop: sim for outside bots, paired comparisons, export and odds --batch."""

import csv
import io
import json
import resource
import shlex
import statistics
import sys
import unittest
from pathlib import Path

from harness import DATA, PATIENCE, PROGRAM, ROOT, ProgramTest
from peers import cells_of

SMALL = "german,rows=6,columns=6,fleet=3+2"

# Fires in reading order, or backwards. With a third word, it fails in every game whose seed is odd.
SWEEPER = """import sys
for line in sys.stdin:
    words = line.split()
    if words[0] == "battleship":
        print("ready", flush=True)
    elif words[0] == "game":
        fault = sys.argv[2:] if int(dict(word.split("=") for word in words[1:])["seed"]) % 2 else []
        cells = [row + column for row in "ABCDEF" for column in "123456"][::int(sys.argv[1])]
    elif words[0] == "shoot":
        if fault == ["crash"]:
            sys.exit("out of ideas")
        print("A1" if fault else " ".join(cells.pop(0) for _ in range(int(words[1]))), flush=True)
"""
CELLS = [(row, column) for row in range(6) for column in range(6)]


def ships_of(line):
    return [cells_of(ship) for ship in line.split()]


def sweep(ships, order):
    """The shots of a sweep, and its misses while a ship is damaged and afloat."""
    fired, while_damaged = set(), 0
    for cell in order:
        if not any(cell in ship for ship in ships):
            while_damaged += any(ship & fired and ship - fired for ship in ships)
        fired.add(cell)
        if all(ship <= fired for ship in ships):
            return len(fired), while_damaged


class Sim(ProgramTest):
    def sweeper(self, *args):
        (self.folder / "sweeper.py").write_text(SWEEPER)
        return f"sweeper={shlex.join([sys.executable, 'sweeper.py', *args])}"

    def test_outside_bots_are_compared_fleet_by_fleet(self):
        rules = SMALL + ",touch=yes,announce=plain"
        fleets = self.run_program("fleet", "random", "--rules", rules, "--seed", 4, "--count", 31).stdout.splitlines()
        ahead, back = ([sweep(ships_of(fleet), order) for fleet in fleets] for order in (CELLS, CELLS[::-1]))
        differences = [a[0] - b[0] for a, b in zip(ahead, back)]
        error = statistics.stdev(differences) / 31 ** 0.5
        for threads in (1, 3):
            got = self.run_json("sim", "--strategy", self.sweeper("1"), "--against", self.sweeper("-1"),
                                "--rules", rules, "--seed", 4, "--games", 31, "--threads", threads)
            self.assertEqual((got["games"], got["forfeits"]), (31, 0))
            self.assertAlmostEqual(got["mean"], statistics.mean(shots for shots, _ in ahead))
            self.assertAlmostEqual(got["against"]["mean"], statistics.mean(shots for shots, _ in back))
            self.assertAlmostEqual(got["misses"]["finishing"], statistics.mean(misses for _, misses in ahead))
            self.assertAlmostEqual(got["difference"], statistics.mean(differences))
            self.assertAlmostEqual(got["difference_stderr"], error)
            # Student's t for 30 degrees of freedom, from the tables.
            self.assertAlmostEqual((got["difference_interval"][1] - got["difference"]) / error, 2.042, 3)

    def test_every_shot_is_a_hit_or_one_kind_of_miss(self):
        for rules in (SMALL, SMALL + ",turns=salvo"):
            for strategy, fires_at_water in (("random", True), ("density", False), (self.sweeper("1"), True)):
                got = self.run_json("sim", "--strategy", strategy, "--rules", rules, "--games", 40, "--seed", 1)
                self.assertAlmostEqual(5 + sum(got["misses"].values()), got["mean"])
                self.assertEqual(got["misses"]["known_water"] > 0, fires_at_water, (rules, strategy))

    def test_forfeits_are_counted_and_never_averaged_in(self):
        for fault, cause in (("crash", "out of ideas"), ("repeat", "A1")):
            args = ("sim", "--strategy", self.sweeper("1", fault), "--against", self.sweeper("1"), "--rules", SMALL,
                    "--games", 12, "--seed", 1)
            got = self.run_json(*args)
            self.assertTrue(0 < got["forfeits"] < 12)
            self.assertEqual(got["games"] + got["forfeits"], 12)
            self.assertEqual((got["paired"]["fleets"], got["difference"]), (got["games"], 0))
            self.assertIn(cause, got["first_forfeit"]["cause"])
            self.assertIn("do not tell them apart", self.run_program(*args).stdout)
        got = self.run_json("sim", "--strategy", "dead=false", "--against", "dfs", "--games", 3)
        self.assertEqual((got["forfeits"], got["mean"], got["difference"]), (3, None, None))

    def test_too_many_threads_for_the_memory_are_explained(self):
        if b"__asan_init" in Path(PROGRAM).read_bytes():
            self.skipTest("the sanitizers cannot start under a limit on address space")
        process = self.start("sim", "--threads", 1000, "--games", 100_000,
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20)))
        self.assertRegex(process.communicate(timeout=PATIENCE)[1], "memory.* 1000 threads; give a smaller --threads")
        self.assertEqual(process.returncode, 1)


class Export(ProgramTest):
    def rows(self, *sources, status=0):
        return list(csv.DictReader(io.StringIO(self.run_program("export", *sources, status=status).stdout)))

    def test_a_released_tournament_gives_the_shots_of_its_replays(self):
        folder = DATA / "tournament-v1"
        rows = self.rows(folder)
        for game in csv.DictReader((folder / "games.csv").read_text().splitlines()):
            own = [row for row in rows if row["game"] == game["game"]]
            self.assertEqual([sum(row["side"] == side for row in own) for side in "ab"],
                             [int(game["shots_a"]), int(game["shots_b"])])
            self.assertEqual([int(row["move"]) for row in own], list(range(1, len(own) + 1)))
        reviewed = self.run_json("replay", folder, "--game", 1, "--analyze")["review"]["shots"]
        self.assertEqual([(row["by"], row["cell"], row["answer"]) for row in rows if row["game"] == "1"],
                         [(move["by"], move["cell"], move["answer"]) for move in reviewed])

    def test_the_fleet_of_a_row_is_the_one_that_gave_its_answer(self):
        self.run_program("tournament", "dfs", "parity", "--rules", "hasbro", "--games", 4, "--out", "named")
        self.run_program("demo", "--rules", SMALL, "--log", "demo.jsonl")
        sources = [DATA / "tournament-v1", "named", "demo.jsonl"]
        rows = self.rows(*sources, "--fleets")
        self.assertEqual([{key: row[key] for key in list(row)[:-1]} for row in rows], self.rows(*sources))
        for row in rows:
            shot = ord(row["cell"][0]), int(row["cell"][1:])
            ends = [[(ord(end[0]), int(end[1:])) for end in ship.split("-")] for ship in row["fleet"].split()]
            struck = [place for place, (bow, stern) in enumerate(ends, 1)
                      if bow[0] <= shot[0] <= stern[0] and bow[1] <= shot[1] <= stern[1]]
            self.assertEqual(bool(struck), row["answer"] != "miss", row)
            if struck and row["source"] == "named":
                self.assertTrue(row["answer"].endswith(f"ship={struck[0]}"), row)
        lines = self.run_program("export", *sources, "--fleets", "--format", "jsonl").stdout.splitlines()
        self.assertEqual([json.loads(line)["fleet"] for line in lines], [row["fleet"] for row in rows])

    def test_the_other_fleet_of_a_match_that_can_go_on_stays_hidden(self):
        self.run_program("play", "--bot", "dfs", "--rules", "classic", "--log", "whole.jsonl")
        lines = (self.folder / "whole.jsonl").read_text().splitlines(keepends=True)
        (self.folder / "part.jsonl").write_text("".join(lines[:20]))
        self.assertEqual({row["fleet"] for row in self.rows("part.jsonl", "--fleets") if row["side"] == "a"}, {""})
        lines = self.run_program("export", "part.jsonl", "--fleets", "--format", "jsonl").stdout.splitlines()
        self.assertEqual({row["fleet"] for row in map(json.loads, lines) if row["side"] == "a"}, {None})

    def test_names_stay_text_in_both_formats(self):
        name = '=1+1,"Zoë"'
        result = self.run_json("play", "--bot", "dfs", "--name", name, "--rules", SMALL, "--log", "a.jsonl")
        rows = self.rows("a.jsonl", "a.jsonl")
        self.assertEqual(len(rows), 2 * (result["shots"] + result["opponent_shots"]))
        self.assertEqual((rows[0]["by"], rows[-1]["game"]), ("'" + name, "2"))
        lines = self.run_program("export", ".", "--format", "jsonl").stdout.splitlines()
        self.assertEqual(json.loads(lines[0]), rows[0] | {"game": 1, "move": 1, "by": name, "source": "./a.jsonl"})

    def test_a_bad_source_is_named_and_the_rest_go_out(self):
        self.run_json("play", "--bot", "dfs", "--rules", SMALL, "--log", "good.jsonl")
        (self.folder / "bad.jsonl").write_text((self.folder / "good.jsonl").read_text().replace('"hit"', '"miss"', 1))
        self.run_program("tournament", "dfs", "parity", "--games", 2, "--no-moves", "--out", "bare")
        for source, cause in (("bad.jsonl", "bad.jsonl, line"), ("bare", "--no-moves"), ("none", "none")):
            self.assertIn(cause, self.run_program("export", source, status=2).stderr)
            self.assertEqual(self.rows(source, "good.jsonl", status=2), self.rows("good.jsonl"))


class OddsBatch(ProgramTest):
    def test_each_question_is_answered_at_once_as_a_single_one_is(self):
        process = self.start("odds", "--batch", "--rules", SMALL)
        for shots in ([], ["B2 hit"], ["B2 hit", "B3 sunk 2"], ["B2 hit"]):
            print(json.dumps({"shots": shots}), file=process.stdin, flush=True)
            (self.folder / "shots").write_text("\n".join(shots))
            self.assertEqual(json.loads(process.stdout.readline()),
                             self.run_json("odds", "--rules", SMALL, "--shots", "shots"))
        process.stdin.close()
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_a_bad_question_gets_an_error_and_the_next_an_answer(self):
        bad = ["{", "[]", '{"shot": []}', '{"shots": [7]}', '{"shots": ["Z9 miss"]}', '{"shots": ["A1 sunk 3"]}',
               '{"shots": ["A1 miss\\nA2 miss"]}', '{"shots": ["# A1 hit"]}', '{"shots": [], "rules": "chess"}',
               '{"shots": [], "rule": "german"}', "[" * 1000, " " * 100_000 + "{}"]
        asked = "\n".join([*bad, '{"shots": [], "rules": "classic,rows=1,columns=3,fleet=2"}'])
        *errors, last = map(json.loads, self.run_program("odds", "--batch", "--rules", SMALL, stdin=asked,
                                                         status=2).stdout.splitlines())
        self.assertEqual([error["line"] for error in errors], list(range(1, len(bad) + 1)))
        self.assertEqual((last["layouts"], last["cells"]), ("2", [[0.5, 1, 0.5]]))

    def test_the_example_bot_plays_well(self):
        bot = "odds=" + shlex.join([sys.executable, str(ROOT / "examples/odds_bot.py"), PROGRAM])
        patient = ("--rules", SMALL, "--seed", 1, "--move-time", 1000 * PATIENCE, "--start-time", 1000 * PATIENCE)
        got = self.run_json("sim", "--strategy", bot, "--against", "random", "--games", 10, *patient)
        self.assertEqual((got["forfeits"], got["misses"]["known_water"]), (0, 0))
        self.assertLess(got["difference_interval"][1], 0)
        self.run_program("tournament", bot, "dfs", "--games", 2, "--out", "run", *patient)
        self.assertEqual((self.folder / "run/games.csv").read_text().count(",sunk"), 2)


if __name__ == "__main__":
    unittest.main()
