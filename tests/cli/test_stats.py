"""stats, replay last, the first run and the player's own settings."""

import json
import resource
import shlex
import shutil
import unittest

from harness import DATA
from terminal import TerminalTest

SMALL = "german,rows=5,columns=5,fleet=3+2"
SWEEP = [row + column for row in "ABCDE" for column in "12345"]


class PlayerTest(TerminalTest):
    def setUp(self):
        super().setUp()
        self.data = self.folder / "data" / "battleship"

    def play(self, seed, *args, shots=SWEEP):
        """Ann hides along the top and the bottom, and fires in reading order."""
        moves = "\n".join(["A1-A3 E4-E5", *shots]) + "\n"
        return json.loads(self.run_program("play", "--rules", SMALL, "--name", "Ann", "--seed", seed, "--json", *args,
                                           stdin=moves).stdout)


class Stats(PlayerTest):
    def test_the_figures_are_those_of_the_matches_played(self):
        easy = [self.play(seed, "--level", "easy") for seed in range(6)]
        hard = [self.play(seed, "--level", "hard", "--opponent", "<b>Hal") for seed in range(2)]
        self.play(9, shots=["A1"])
        self.run_json("play", "--bot", "dfs", "--rules", SMALL)
        self.run_program("sheet", stdin="random\n")

        def record(name, results):
            wins = sum(result["result"] == "win" for result in results)
            return {"name": name, "matches": len(results), "wins": wins, "losses": len(results) - wins}

        stats = self.run_json("stats")
        self.assertLessEqual(record("Ann", easy + hard).items(), self.run_json("stats", "--name", "Ann").items())
        self.assertEqual((stats["matches"], stats["unfinished"], stats["damaged"]), (8, 1, []))
        self.assertEqual(stats["opponents"], [record("Computer (easy)", easy), record("<b>Hal", hard)])
        self.assertEqual(stats["levels"], [record("easy", easy), record("hard", hard)])
        self.assertCountEqual([match["shots"] for match in stats["history"]], [r["shots"] for r in easy + hard])
        self.assertEqual(stats["hides"]["cells"], [[1, 1, 1, 0, 0], *[[0] * 5] * 3, [0, 0, 0, 1, 1]])
        self.assertEqual(sum(stats["fires"]["cells"], []),
                         [sum(index < min(20, r["shots"]) for r in easy + hard) / 8 for index in range(25)])
        self.assertRegex(stats["habit"], r"^Your costliest habit is .*: it costs you about \d+\.\d shots a match\.$")
        self.assertEqual(self.run_json("stats", "--name", "dfs")["matches"], 1)
        self.assertIn("100% of your ships' cells are on the edge", self.run_program("stats").stdout)
        self.run_program("stats", "--html", "stats.html")
        self.assertIn("&lt;b&gt;Hal", (self.folder / "stats.html").read_text())
        self.run_program("stats", "--html", easy[0]["log"], status=2)

    def test_a_shot_at_known_water_costs_a_whole_shot(self):
        for seed in range(5):
            self.run_program("play", "--rules", "german,rows=1,columns=4,fleet=2+1", "--seed", seed, "--level", "easy",
                             stdin="random\nA1\nA2\nA3\nA4\n")
        rows = self.run_program("export", self.data).stdout.splitlines()
        # The fleet is A1-A2 A4 or A1 A3-A4, so the answer to A1 tells all, and each miss is at known water.
        misses = sum(",miss,a," in row for row in rows)
        self.assertGreater(misses, 0)
        prices = {habit["habit"]: habit["shots"] for habit in self.run_json("stats")["habits"]}
        self.assertAlmostEqual(prices.pop("known_water"), misses / 5)
        self.assertEqual(set(prices.values()), {0})

    def test_it_says_when_there_are_too_few_games(self):
        self.assertEqual(self.run_json("stats")["matches"], 0)
        self.assertIn("too few games", self.run_program("stats").stdout)
        self.play(1)
        self.assertEqual(self.run_program("stats").stdout.count("Too few games"), 4)

    def test_a_match_that_both_sides_logged_counts_once(self):
        host = self.start("host", "--bind", "127.0.0.1", "--port", 0, "--rules", SMALL, "--bot", "dfs", "--json")
        self.run_json("join", host.stderr.readline().split()[-1], "--bot", "parity")
        host.communicate()
        self.assertEqual(self.run_json("stats", "--name", "parity")["matches"], 1)

    def test_a_damaged_log_is_named_and_skipped_even_after_it_was_cached(self):
        logs = [self.folder / self.play(seed)["log"] for seed in range(4)]
        self.assertEqual(self.run_json("stats")["matches"], 4)
        logs[0].write_text(logs[0].read_text().replace('"A1"', '"A2"', 1))
        logs[1].write_bytes(logs[1].read_bytes()[:1500].rstrip(b"\n}"))
        logs[2].write_bytes(b"\0\xff" * 100)
        done = self.run_program("stats", "--json")
        self.assertEqual(json.loads(done.stdout)["matches"], 1)
        self.assertEqual([log.name in done.stderr for log in logs], [True, True, True, False])

    def test_the_database_changes_no_figure(self):
        for seed in range(5):
            self.play(seed)
        shutil.copy(DATA / "logs/v1-computer-unfinished.jsonl", self.data)
        (self.data / "stats.cache").write_text("battleship stats cache 1\n")
        fresh = self.run_json("stats")
        self.assertEqual(self.run_json("stats"), fresh)
        database = self.data / "store/battleship.db"
        self.assertEqual(database.stat().st_mode & 0o777, 0o600)
        for damaged in (database.read_bytes()[:5000], b"x" * 5000, b""):
            database.write_bytes(damaged)
            done = self.run_program("stats", "--json")
            self.assertEqual(json.loads(done.stdout), fresh)
            self.assertIn("battleship.db is damaged", done.stderr)
            self.assertIn("battleship.db is damaged", self.run_program("forget", status=1).stderr)
            self.assertEqual(database.read_bytes(), damaged)
        self.assertIn("It remembers nobody", self.run_program(
            "play", "--rules", SMALL, "--level", "adaptive", "--log", "elsewhere.jsonl",
            stdin="\n".join(["random", *SWEEP, ""])).stdout)
        database.unlink()
        self.assertEqual(self.run_json("stats"), fresh)

    def test_a_full_disk_keeps_nobody_from_their_figures(self):
        def on_a_full_disk(*args):
            process = self.start(*args, restore_signals=False,
                                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
            return *process.communicate(), process.returncode

        for matches in 1, 2:
            self.play(matches)
            output, errors, status = on_a_full_disk("stats", "--json")
            self.assertEqual((json.loads(output)["matches"], errors, status), (matches, "", 0))
            self.assertEqual(on_a_full_disk("forget", "--name", "Ann")[2], 1)
            self.assertEqual(self.run_json("stats"), json.loads(output))

    def test_names_are_compared_in_any_case_and_form(self):
        for name in "Émile", "e\u0301MILE", "Emile":
            self.run_json("play", "--bot", "dfs", "--rules", SMALL, "--name", name, "--opponent", name + " 2")
        self.assertEqual([entry["matches"] for entry in self.run_json("stats", "--name", "émile")["opponents"]], [2])

    def test_a_peer_adds_nothing_to_the_history_of_the_name_that_they_type(self):
        self.play(1)
        host = self.start("host", "--bind", "127.0.0.1", "--port", 0, "--rules", SMALL, "--bot", "dfs", "--json")
        self.run_json("join", host.stderr.readline().split()[-1], "--bot", "parity", "--name", "Ann",
                      "--log", "elsewhere.jsonl")
        host.communicate()
        self.assertEqual([self.run_json("stats", "--name", name)["matches"] for name in ("Ann", "dfs")], [1, 1])

    def test_replay_last_is_the_latest_finished_match(self):
        self.assertIn("no finished match", self.run_program("replay", "last", status=2).stderr)
        self.play(1)
        finished = self.play(2, "--opponent", "Hal")
        self.play(3, shots=["A1"])
        self.assertEqual(self.run_program("replay", "last").stdout, self.run_program("replay", finished["log"]).stdout)

    def test_advice_leads_to_the_match_that_was_played(self):
        def play(shots, *args):
            return self.run_program("play", "--rules", SMALL, "--level", "easy", *args,
                                    stdin="\n".join(["A1-A3 E4-E5", *shots, ""]))

        self.assertIn("battleship replay last --analyze", play(SWEEP).stdout)
        self.assertIn("battleship replay LOG --analyze", play(SWEEP, "--log", "elsewhere.jsonl").stdout)
        advice = play(["A1"], "--log", "Ann's match.jsonl").stderr.split("To go on: battleship")[1]
        self.assertIn("For its review", self.run_program(*shlex.split(advice), stdin="\n".join(SWEEP)).stdout)


class Menu(PlayerTest):
    def settings(self):
        return json.loads((self.data / "settings.json").read_text())

    def test_the_first_run_asks_once_and_commands_keep_their_rules(self):
        terminal = self.open_terminal("--bind", "127.0.0.1")
        terminal.wait_for("What is your name")
        terminal.enter("Zoë")
        terminal.wait_for(r"(?s)Which rules do you know.*5 4 4 3 3 3 2 2 2 2")
        terminal.click_on("hasbro")
        terminal.wait_for(r"(?s)Rules +hasbro.*Name +Zoë")
        self.open_terminal("--bind", "127.0.0.1").wait_for(r"(?s)Rules +hasbro.*Name +Zoë")
        self.assertIn("Zoë against Computer (medium).\nRules: german", self.run_program("play").stdout)

    def test_the_first_run_can_be_skipped_for_good(self):
        terminal = self.open_terminal("--bind", "127.0.0.1", "--plain")
        terminal.wait_for("What is your name")
        terminal.enter("back")
        terminal.wait_for("Custom")
        terminal.enter("back")
        terminal.wait_for("Play the computer")
        self.assertEqual(self.settings()["rules"], "german")

    def test_settings_are_remembered_and_flags_override_them(self):
        self.run_program("--bind", "127.0.0.1", stdin="settings\nletters\ntheme\nbell\n")
        self.assertLessEqual({"letters": "columns", "theme": "light", "bell": False}.items(), self.settings().items())
        wide = ("--rules", "classic,rows=2,columns=3,fleet=2")
        for command in ("odds", "play"):
            self.assertRegex(self.run_program(command, *wide).stdout, r"(?m)^ +A +B\n *1 .*\n *2 .*\n *3 ")
            self.assertRegex(self.run_program(command, *wide, "--letters=rows").stdout, r"(?m)^ +1 +2 +3\nA .*\nB ")
        self.assertEqual(len(self.run_json("odds", *wide)["cells"]), 2)

    def test_the_adaptive_level_remembers_until_it_is_told_to_forget(self):
        def opening(seed):
            log = self.play(seed, "--level", "adaptive")["log"]
            return [row.split(",")[4] for row in self.run_program("export", log).stdout.splitlines() if ",b," in row]

        stranger = opening(1)
        for seed in range(2, 8):
            opening(seed)
        self.assertLess(opening(1).count("miss"), stranger.count("miss"))
        self.assertIn("forgotten Ann", self.run_program("forget", "--name", "Ann").stdout)
        self.assertEqual(opening(1), stranger)
        told = self.run_program("--bind", "127.0.0.1", stdin="name\nAnn\nsettings\nforget\nforget\n").stdout
        self.assertIn("forgotten Ann", told)

    def test_the_editor_has_the_new_rules(self):
        lines = ["rules", "classic", "rules", "custom", "fleet", "8 6", "touch", "answers", "use"]
        self.run_program("--bind", "127.0.0.1", stdin="\n".join(lines) + "\n")
        self.assertEqual(self.settings()["rules"],
                         self.run_json("odds", "--rules", "classic,fleet=8+6,touch=corners,announce=name")["rules"])

    def test_help_and_statistics(self):
        for seed in range(5):
            self.play(seed)
        told = self.run_program("--bind", "127.0.0.1", stdin="name\nAnn\nhelp\n").stdout
        self.assertIn("Hot seat: Two players", told)
        terminal = self.open_terminal("--bind", "127.0.0.1")
        terminal.wait_for("Play the computer")
        terminal.press("F1")
        terminal.wait_for("Hot seat: Two players")
        terminal.press("Escape")
        terminal.click_on(r"Statistics  ")
        terminal.wait_for(r"(?s)Computer \(medium\) +\d +\d.*5 matches")
        terminal.click_on("Save a page")
        terminal.wait_for("The page is saved")
        self.assertIn("costliest habit", (self.data / "stats.html").read_text())


if __name__ == "__main__":
    unittest.main()
