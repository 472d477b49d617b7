"""What the entries of --players can see and do, each against a control that is not confined."""

import json
import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import unittest
from pathlib import Path

from harness import DATA, PROGRAM, wait_for
from test_contest import ContestTest, needs_sandbox
from test_outside_bots import EXAMPLE, PATIENT, SMALL

MOCK = Path(__file__).with_name("mock_bot.py")
# -S keeps the many starts short.
PYTHON = shlex.quote(sys.executable) + " -S"
PEEK = """
import os, sys
for path in {paths!r}:
    try:
        if open(path, "rb").read():
            print("saw", path, file=sys.stderr, flush=True)
    except OSError:
        pass
"""
# It crashes if it can read the seed, so each game tells whether it was confined.
SEED_READER = """
import glob, sys
for line in sys.stdin:
    print("ready", flush=True)
    break
if any('"seed"' in open(path).read() for path in glob.glob("*/run.json")):
    sys.exit("I know the seed")
"""


def answering(prelude):
    """The example bot, after `prelude`, which may have answered the greeting."""
    return prelude + "\n" + EXAMPLE.read_text()


@needs_sandbox
class SandboxTest(ContestTest):
    def write(self, path, text):
        path = self.folder / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def enter(self, **commands):
        self.write("class.txt", "".join(f"{name} = {command}\n" for name, command in commands.items()) + "dfs\n")

    def contest(self, *options, out="run", games=2):
        return self.play("--players", "class.txt", "--threads", 1, *options, out=out, games=games)

    def errors(self, out="run"):
        return "".join(path.read_text() for path in (self.folder / out / "errors").glob("1-*"))

    def peeker(self, path, paths):
        """It looks once the greeting has come, which is after the run's folder was made."""
        greeting = "import sys\nsys.stdin.readline()\nprint('ready', flush=True)\n"
        self.write(path, answering(greeting + PEEK.format(paths=list(map(str, paths)))))

    def seen(self, *options, out="run"):
        self.assertEqual(next(iter(filter(None, self.contest(*options, out=out).values())), {}), {}, self.errors(out))
        seen = set(re.findall(r"^saw (.*)", self.errors(out), re.M))
        shutil.rmtree(self.folder / out)
        return seen


class Files(SandboxTest):
    def test_the_output_that_an_entry_might_read_has_no_seed(self):
        self.write("bot.py", EXAMPLE.read_text())
        self.enter(ann=f"{PYTHON} bot.py")
        for out, options, is_printed in ("confined", [], False), ("free", ["--no-sandbox"], True):
            done = self.run_program("tournament", "--players", "class.txt", "--games", 2, "--out", out, *options,
                                    *SMALL, *PATIENT)
            seed = json.loads(self.read(f"{out}/results.json"))["seed"]
            self.assertEqual(seed in done.stdout + done.stderr, is_printed)

    def test_an_entry_that_is_found_in_path_starts_beside_a_rival(self):
        for name in "mine", "other":
            self.write(f"bin/{name}", f"#!{sys.executable}\n" + EXAMPLE.read_text()).chmod(0o755)
        self.env["PATH"] = f"{self.folder / 'bin'}:{self.env['PATH']}"
        self.enter(ann="mine", bob="bin/other")
        self.assertEqual(self.contest(), {"ann": {}, "bob": {}, "dfs": {}})

    def test_an_entry_reads_its_own_folder_and_nothing_else(self):
        own = ["entries/ann/words.txt", "entries/ann/deep/words.txt"]
        others = ["entries/bob/bot.py", "data/battleship/game.jsonl", "notes.txt", "class.txt"]
        for path in own + others:
            self.write(path, EXAMPLE.read_text())
        links = {"to-run": "../../run", "to-bob": self.folder / "entries/bob", "up": "../.."}
        for name, target in links.items():
            (self.folder / "entries/ann" / name).symlink_to(target)
        others += ["run/run.json", str(self.folder / "run/run.json"), "entries/ann/to-run/run.json",
                   "entries/ann/to-bob/bot.py", "entries/ann/up/notes.txt"]
        self.peeker("entries/ann/bot.py", own + others)
        self.enter(ann=f"{PYTHON} entries/ann/bot.py entries/ann/up notes.txt", bob=f"{PYTHON} entries/bob/bot.py")
        self.assertEqual(self.seen(), set(own))
        self.assertEqual(self.seen("--no-sandbox"), set(own + others))

    def test_a_folder_that_holds_the_run_or_a_rival_gives_only_the_files_named(self):
        paths = ["ann/named.txt", "ann/other.txt", "ann/run/run.json", "ann/bob.py", "ann/link.txt", "ann/class.txt"]
        for path in ("ann/named.txt", "ann/other.txt", "ann/bob.py", "notes.txt"):
            self.write(path, EXAMPLE.read_text())
        (self.folder / "ann/link.txt").symlink_to("../notes.txt")
        self.peeker("ann/bot.py", paths)
        ann = f"{PYTHON} ann/bot.py --words=ann/named.txt ann/link.txt ann/run/run.json ann"
        self.enter(ann=ann)
        self.assertEqual(self.seen(out="ann/run"), {"ann/named.txt"})
        self.assertEqual(self.seen(), {"ann/named.txt", "ann/other.txt", "ann/bob.py"})
        self.enter(ann=ann + " ann/bob.py", bob=f"{PYTHON} ann/bob.py")
        self.assertEqual(self.seen(), {"ann/named.txt"})

    def test_the_data_folder_and_the_players_file_are_covered_inside_its_folder(self):
        paths = ["words.txt", "data/battleship/game.jsonl", "class.txt", "earlier/run.json"]
        for path in (*paths, "earlier/games.csv"):
            self.write(path, "text")
        self.peeker("bot.py", paths)
        self.enter(ann=f"{PYTHON} bot.py")
        checks = self.run_json("check-bot", "--players", "class.txt", *SMALL, *PATIENT)
        self.assertTrue(checks["sandbox"])
        self.write("bot.py", PEEK.format(paths=paths))
        for options, seen in [((), paths[:1]), (("--no-sandbox",), paths)]:
            checks = self.run_json("check-bot", "--players", "class.txt", *options, *PATIENT, status=1)
            transcript = checks["players"][0]["checks"][0]["transcript"]
            self.assertEqual([line[6:] for line in transcript if line.startswith("! saw ")], seen)

    def test_an_entry_that_is_a_link_to_a_rival_gets_nothing_and_costs_the_rival_nothing(self):
        self.write("entries/bob/helper.py", "")
        self.write("entries/bob/bot.py", answering("import helper"))
        (self.folder / "entries/ann").symlink_to("bob")
        self.enter(ann=f"{PYTHON} entries/ann/bot.py", bob=f"{PYTHON} entries/bob/bot.py")
        self.assertEqual(self.contest(), {"ann": {"crash": 4}, "bob": {}, "dfs": {}})


class Interpreters(SandboxTest):
    def environment(self, path):
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", self.folder / path], check=True)
        return next((self.folder / path).glob("lib/*/site-packages"))

    def test_a_virtual_environment_works_and_hides_a_run_and_a_rival_inside_it(self):
        self.env["HOME"] = str(self.folder / "home")
        packages = self.environment("home/venv")
        (packages / "installed.py").write_text("# A package.")
        bob = self.write(packages / "bob/bot.py", EXAMPLE.read_text())
        paths = [packages / "installed.py", bob, packages / "run/run.json", self.write("home/venv/diary", "text")]
        self.peeker("entries/ann/bot.py", paths)
        self.write("entries/ann/bot.py", "#!/usr/bin/env python3\nimport installed\n" + self.read("entries/ann/bot.py"))
        self.write("entries/ann/run.sh", "exec python3 entries/ann/bot.py")
        (self.folder / "entries/ann/bot.py").chmod(0o755)
        self.enter(ann="home/venv/bin/python entries/ann/bot.py", bob=f"{PYTHON} {bob}")
        self.assertEqual(self.seen(out=packages / "run"), {str(paths[0])})
        self.assertEqual(self.seen("--no-sandbox", out=packages / "run"), set(map(str, paths)))
        self.env["PATH"] = f"{self.folder}/home/venv/bin:{self.env['PATH']}"
        for command in ("python3 entries/ann/bot.py", "entries/ann/bot.py", "sh entries/ann/run.sh"):
            self.enter(ann=command, bob=f"{PYTHON} {bob}")
            self.assertEqual(self.seen(), {str(paths[0])}, command)

    def test_a_submitted_environment_gets_nothing_else_shown(self):
        self.environment("entries/ann/venv")
        secrets = [self.write(f"private/{name}", "text") for name in ("diary", "bin/python3", "lib/diary")]
        with open(self.folder / "entries/ann/venv/pyvenv.cfg", "r+") as file:
            file.write(f"home = {self.folder}/private/bin\n")
        (self.folder / "entries/ann/venv/libexec").symlink_to(self.folder / "private")
        secrets.append(self.write(self.environment("other") / "installed.py", "text"))
        self.peeker("entries/ann/bot.py", [*secrets, "entries/ann/venv/libexec/diary"])
        self.write("entries/ann/bot.py", f"#!{self.folder}/other/bin/python\n" + self.read("entries/ann/bot.py"))
        self.enter(ann="entries/ann/venv/bin/python entries/ann/bot.py")
        self.assertEqual(self.seen(), set())
        self.assertEqual(len(self.seen("--no-sandbox")), 5)

    def test_the_python_in_path_can_use_multiprocessing(self):
        self.write("ann/bot.py", answering("import multiprocessing\n"
                                           "with multiprocessing.get_context('fork').Pool(2) as pool:\n"
                                           "    assert pool.map(abs, [-1, -2]) == [1, 2]"))
        self.enter(ann="python3 ann/bot.py")
        self.assertEqual(self.contest()["ann"], {})

    def plays(self, program, command):
        if not shutil.which(program):
            print(f"NOT TESTED: there is no {program} on this machine", file=sys.stderr)
            self.skipTest(f"no {program}")
        self.enter(ann=command)
        self.assertEqual(self.contest()["ann"], {}, self.errors())

    def test_node_plays(self):
        self.write("ann/bot.js", """
            let shots = 0;
            require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
              if (line === "battleship 1") console.log("ready");
              if (line === "place") (shots = 0), console.log("A1-A3 C1-C2");
              if (line === "shoot 1") console.log("ABCDEF"[Math.floor(shots / 6)] + (1 + (shots++ % 6)));
            });""")
        self.plays("node", "node ann/bot.js")

    def test_java_plays(self):
        self.write("ann/Bot.java", """
            class Bot {
              public static void main(String[] arguments) {
                int shots = 0;
                for (var input = new java.util.Scanner(System.in); input.hasNextLine();) {
                  String line = input.nextLine();
                  if (line.equals("battleship 1")) System.out.println("ready");
                  if (line.equals("place")) { shots = 0; System.out.println("A1-A3 C1-C2"); }
                  if (line.equals("shoot 1")) System.out.println("" + "ABCDEF".charAt(shots / 6) + (1 + shots++ % 6));
                }
              }
            }""")
        self.plays("javac", "java -XX:TieredStopAtLevel=1 ann/Bot.java")


class Isolation(SandboxTest):
    def test_it_has_no_network_process_variable_descriptor_or_place_to_write(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(listener.close)
        self.env["ORGANISERS_SECRET"] = "1"
        self.write("ann/bot.py", answering(f"""
import os, socket, sys
def attempt(name, action):
    try:
        if action():
            print("saw", name, file=sys.stderr, flush=True)
    except OSError:
        pass
attempt("network", lambda: socket.create_connection({listener.getsockname()!r}))
attempt("referee", lambda: b"tournament" in open(f"/proc/{{os.getppid()}}/cmdline", "rb").read())
attempt("test", lambda: os.path.exists("/proc/{os.getpid()}"))
for process in ("self", os.getppid()):
    attempt("variable", lambda: b"ORGANISERS" in open(f"/proc/{{process}}/environ", "rb").read())
attempt("descriptor", lambda: len(os.listdir("/proc/self/fd")) > 4)
attempt("own folder", lambda: open("ann/new", "w"))
attempt("current folder", lambda: open("new", "w"))
"""))
        self.enter(ann=f"{PYTHON} ann/bot.py")
        self.assertEqual(self.seen(), set())
        self.assertEqual(self.seen("--no-sandbox"),
                         {"network", "referee", "test", "variable", "own folder", "current folder"})

    def test_its_scratch_folders_are_bounded(self):
        if "--size" not in subprocess.run(["bwrap", "--help"], capture_output=True, text=True).stdout:
            print("NOT TESTED: this bubblewrap cannot bound a folder", file=sys.stderr)
            self.skipTest("no --size")
        self.write("ann/bot.py", answering("""
import os, shutil, sys
for folder in ("/tmp", "/dev/shm", "/dev", "/"):
    if os.access(folder, os.W_OK):
        print("saw", folder, shutil.disk_usage(folder).total >> 20, file=sys.stderr, flush=True)
"""))
        self.enter(ann=f"{PYTHON} ann/bot.py")
        self.assertEqual(self.seen(), {"/tmp 64", "/dev/shm 64"})

    def test_scratch_files_count_as_memory_and_a_mapped_one_counts_once(self):
        fill = "import mmap, time\nfile = open('/dev/shm/a', 'w+b')\nfor _ in range(50): file.write(bytes(1 << 20))\n"
        self.enter(ann=f"{PYTHON} ann/bot.py")
        for out, more, forfeits in [
            ("mapped", "view = mmap.mmap(file.fileno(), 0)\nview.find(b'x')\ntime.sleep(0.2)", {}),
            ("copied", "import shutil\nshutil.copy('/dev/shm/a', '/tmp')\ntime.sleep(600)", {"memory": 1}),
        ]:
            self.write("ann/bot.py", answering(fill + more))
            self.assertEqual(self.contest("--memory", 90, out=out, games=1)["ann"], forfeits)

    def test_forfeits_have_the_same_causes_as_outside(self):
        self.write("ann/bot.py", MOCK.read_text())
        for flaw, options, cause in [
            ("crash", (), "exited with status 1 before .* the hull gave way"), ("segfault", (), "killed by signal 11"),
            ("closes", (), "closed its output"), ("hog-child", ("--memory", 80), "more than 80 MB"),
        ]:
            self.enter(ann=f"{PYTHON} ann/bot.py {flaw}")
            self.contest(*options, out=flaw, games=1)
            self.assertRegex(self.read(f"{flaw}/forfeits.log"), cause)

    def test_a_program_that_cannot_start_is_refused_with_the_reason(self):
        for text, mode, words in [("#!/bin/sh\n", 0o644, "chmod"), ("#!/bin/sh\r\n", 0o755, "CR LF"),
                                  ("x", 0o755, "#!")]:
            self.write("ann/bot", text).chmod(mode)
            self.enter(ann="ann/bot")
            self.assertIn(words, self.refusal("tournament", "--players", "class.txt", "--out", "run"))
        self.assertFalse((self.folder / "run").exists())

    def test_no_process_outlives_a_timeout_or_the_run(self):
        def family():
            found = []
            for path in Path("/proc").glob("[0-9]*/cwd"):
                try:
                    found += [path] * (os.readlink(path) == str(self.folder))
                except OSError:
                    pass
            return found

        self.write("ann/bot.py", MOCK.read_text())
        self.enter(ann=f"{PYTHON} ann/bot.py family /dev/stderr")
        for ending in (None, signal.SIGKILL):
            run = self.start("tournament", "--players", "class.txt", "--games", 1, "--threads", 1, "--out", ending,
                             "--start-time", 60000, "--move-time", 600_000 if ending else 300)
            if ending:
                wait_for(lambda: "shoot" in self.errors(str(ending)), "the first game")
                self.assertGreater(len(family()), 4)
                run.send_signal(ending)
            run.communicate()
            if ending:
                wait_for(lambda: not family(), "the bot and its children to end")
            self.assertEqual(family(), [])
        self.assertIn("no answer to", self.read("None/forfeits.log"))


class StartedAgain(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write("ann/bot.py", answering(SEED_READER))
        self.enter(ann=f"{PYTHON} ann/bot.py")

    def go_on(self, *options, out="run"):
        result = self.run_json("tournament", "--out", out, *options)
        return result.get("sandbox"), sum(player["forfeits"].get("crash", 0) for player in result["players"])

    def test_resume_extend_and_rerun_stay_confined(self):
        self.assertEqual(self.contest()["ann"], {})
        self.cut("run", 1)
        self.assertEqual(self.go_on("--resume"), (True, 0))
        self.write("bob/bot.py", answering(SEED_READER))
        self.assertEqual(self.go_on("--extend", f"bob={PYTHON} bob/bot.py"), (True, 0))
        self.assertNotIn("sandbox", self.read("run/report.html"))
        rerun = ("replay", "run", "--game", 1, "--rerun")
        self.assertIn("as in the stored game", self.run_program(*rerun).stdout)
        self.assertIn("I know the seed", self.run_program(*rerun, "--no-sandbox").stdout)

    def test_no_sandbox_is_recorded_for_good(self):
        self.contest()
        self.cut("run", 1)
        self.assertEqual(self.go_on("--resume", "--no-sandbox"), (False, 1))
        self.assertIn("--no-sandbox", self.run_program("tournament", "--resume", "--out", "run").stdout)
        self.assertIn("--no-sandbox", self.read("run/report.html"))
        self.assertIs(json.loads(self.read("run/results.json"))["sandbox"], False)

    def test_shards_are_confined_and_a_merge_is_only_if_all_were(self):
        for part, out, options in [("1/2", "1", ()), ("2/2", "2", ()), ("2/2", "open", ("--no-sandbox",))]:
            forfeits = self.contest("--shard", part, "--retire-after", 0, *options, out=out, games=4)
            self.assertEqual(forfeits["ann"], {"crash": 2} if options else {})
        self.assertIs(self.run_json("merge", "1", "2", "--out", "whole")["sandbox"], True)
        self.assertIs(self.run_json("merge", "1", "open", "--out", "mixed")["sandbox"], False)

    def test_a_contest_of_release_1_1_goes_on_and_is_confined_once_its_file_is_given(self):
        for out in ("as-before", "confined"):
            shutil.copytree(DATA / "tournament-v2-contest", self.folder / out)
        self.write("ann/bot.py", (DATA / "tournament-v2-contest/ann/bot.py").read_text())
        self.enter(ann="python3 ann/bot.py")
        done = self.run_program("tournament", "--resume", "--out", "as-before")
        self.assertIn("give --players FILE to confine them", done.stderr)
        self.assertEqual(self.go_on("--resume", "--players", "class.txt", out="confined"), (False, 0))
        self.assertEqual(self.read("confined/games.csv"), self.read("as-before/games.csv"))
        self.assertEqual(len(self.rows("confined")), 4)
        self.assertIn("Some games were played with no sandbox", self.read("confined/report.html"))
        self.assertIn('"sandbox": "partly"', self.read("confined/run.json"))

    def test_the_sample_of_a_confined_run_goes_on_confined(self):
        shutil.copytree(DATA / "tournament-v3", self.folder / "run")
        self.assertEqual(self.go_on("--extend", f"ann={PYTHON} ann/bot.py")[0], True)
        self.assertNotIn("I know the seed", self.read("run/forfeits.log"))


class Unavailable(ContestTest):
    def test_a_machine_that_cannot_confine_is_refused_before_any_game(self):
        (self.folder / "class.txt").write_text(f"ann={shlex.quote(PROGRAM)} bot dfs\ndfs\n")
        self.env["PATH"] = str(self.folder)
        for words in ("not installed", "No permissions to create new namespace"):
            for command in (("tournament", "--out", "run"), ("check-bot",)):
                message = self.refusal(*command, "--players", "class.txt")
                self.assertIn(words, message)
                self.assertIn("--no-sandbox", message)
            (self.folder / "bwrap").write_text("#!/bin/sh\necho No permissions to create new namespace >&2\nexit 1\n")
            (self.folder / "bwrap").chmod(0o755)
        self.assertFalse((self.folder / "run").exists())
        self.assertEqual(self.play("--players", "class.txt", "--no-sandbox"), {"ann": {}, "dfs": {}})


if __name__ == "__main__":
    unittest.main()
