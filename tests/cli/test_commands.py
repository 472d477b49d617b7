"""What all commands share: how a line is read, which files are safe, and where the user's data goes."""

import json
import unittest

from harness import ProgramTest

TINY = "classic,rows=3,columns=3,fleet=2"


class CommandLine(ProgramTest):
    def test_a_value_follows_a_space_or_an_equals_sign(self):
        spaced = self.run_program("fleet", "random", "--seed", 3, "--rules", "classic,rows=8").stdout
        self.assertEqual(self.run_program("fleet", "random", "--seed=3", "--rules=classic,rows=8").stdout, spaced)
        self.assertIn("Ann = Bo against", self.run_program("play", "--name=Ann = Bo").stdout)

    def test_two_dashes_end_the_options(self):
        fleet = self.run_program("fleet", "random").stdout
        for name in ("--help", "--", "-x=1"):
            (self.folder / name).write_text(fleet)
            self.assertEqual(self.run_program("fleet", "check", "--", name).stdout, fleet)
        self.assertEqual(self.run_program("fleet", "check", "-", stdin=fleet).stdout, fleet)

    def test_a_bad_line_is_refused_with_its_cause(self):
        for line, cause in (("sim --colour=red", "unknown option '--colour'; see 'battleship sim --help'"),
                            ("tournament dfs parity -x", "unknown option '-x'"),
                            ("sim --ignore_rest", "unknown option '--ignore_rest'"),
                            ("sim --games", "--games needs a value: N"),
                            ("sim --games --json", "--games needs a value: N"),
                            ("sim --games= --json", "--games takes a whole number"),
                            ("sim --games -1", "--games takes a whole number"),
                            ("sim --games 1 --games=2", "--games is given twice"),
                            ("sim --json --json", "--json is given twice"),
                            ("sim --json=yes", "--json takes no value"),
                            ("sim 5", "unexpected argument '5'"),
                            ("fleet check", "FILE is missing"),
                            ("fleet", "say 'fleet check' or 'fleet random'"),
                            ("fly --help", "unknown command 'fly'"),
                            ("-t=initiator", "an initiator needs -a IP")):
            self.assertIn(cause, self.run_program(*line.split(), status=2).stderr)

    def test_help_wins_over_any_mistake(self):
        usual = self.run_program("sim", "--help").stdout
        for line in ("help sim", "sim -h", "sim --colour --help", "sim --games --help"):
            self.assertEqual(self.run_program(*line.split()).stdout, usual)
        self.assertEqual(self.run_program("fleet", "--help").stdout.count("Usage:"), 2)


class Matches(ProgramTest):
    def test_a_name_is_never_cut_in_silence(self):
        name = "Augusta Ada King, Countess of Lovelace"
        for args in (["play", "--name", name], ["play", "--opponent", name], ["demo", "--name", name]):
            self.assertIn(f"cut to '{name[:24]}'", self.run_program(*args).stderr)
        self.assertNotIn("cut to", self.run_program("play", "--name", "é" * 24).stderr)

    def test_rematch_counts_with_json_too(self):
        done = self.run_program("play", "--rules", TINY, "--json", "--rematch", stdin="random\nresign\nrematch\n" * 2)
        self.assertEqual(json.loads(done.stdout)["score"], [0, 2])
        self.assertIn("--rematch does nothing", self.run_program("play", "--bot", "dfs", "--rematch").stderr)


class Files(ProgramTest):
    def test_no_command_takes_a_file_of_a_tournament_or_the_menu(self):
        self.run_program("tournament", "dfs", "parity", "--games", 2, "--rules", TINY, "--out", "run")
        run = self.folder / "run"
        (run / "forfeits.log").write_text("")
        (run / "report.html").unlink()
        (self.folder / "link").symlink_to(run)
        before = {path: path.read_bytes() for path in run.iterdir() if path.is_file()}
        for path in ("run/forfeits.log", "link/report.html", "run/errors/1-dfs.log", "data/battleship/settings.json"):
            for args in (["replay", "run", "--game", 1, "--html"], ["play", "--log"], ["sheet", "--log"]):
                self.assertIn("never overwritten", self.run_program(*args, path, status=2).stderr)
        self.assertEqual({path: path.read_bytes() for path in run.iterdir() if path.is_file()}, before)
        self.run_program("replay", "run", "--game", 1, "--html", "run/game-1.html")

    def test_a_relative_data_home_is_ignored(self):
        self.env.update(XDG_DATA_HOME="here", HOME=str(self.folder / "home"))
        log = self.run_json("play", "--bot", "dfs", "--rules", TINY)["log"]
        self.assertTrue(log.startswith(f"{self.folder}/home/.local/share/battleship/"), log)
        self.assertFalse((self.folder / "here").exists())

    def test_deeply_nested_settings_are_named_and_passed_over(self):
        settings = self.folder / "data" / "battleship" / "settings.json"
        settings.parent.mkdir(parents=True)
        settings.write_text('{"format": ' + "[" * 200_000 + "]" * 200_000 + "}")
        self.assertRegex(self.run_program("--bind", "127.0.0.1").stdout, r"settings\.json: .*(deep|nest)")
        self.assertIn("against Computer", self.run_program("play").stdout)


class Menu(ProgramTest):
    def menu(self, *lines):
        return self.run_program("--bind", "127.0.0.1", stdin="".join(line + "\n" for line in lines)).stdout

    def test_a_long_name_is_refused(self):
        told = self.menu("name", "x" * 25, "x" * 24)
        self.assertIn("25 characters, and the limit is 24", told)
        self.assertIn(f"Name: {'x' * 24}\n", told)

    def test_a_wrong_password_can_be_put_right(self):
        host = self.start("host", "--bind", "127.0.0.1", "--port", 0, "--password", "sesame", "--bot", "dfs", "--json")
        address = host.stderr.readline().split()[-1]
        told = self.menu("join", "password", "sesam", "address", address, "sesame", "quit")
        self.assertRegex(told, r"(?s)password is wrong.*against dfs")


if __name__ == "__main__":
    unittest.main()
