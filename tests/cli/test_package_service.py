"""What docs/hosting.md gives an operator: the systemd unit, and backups."""

import os
import re
import shlex
import shutil
import signal
import sqlite3
import subprocess
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from harness import PATIENCE, PROGRAM, ROOT, wait_for
from web_client import Client, Place, WebTest, win

UNIT = (ROOT / "packaging/battleship.service").read_text()


def output_of(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=PATIENCE)
    assert done.returncode == 0, f"{command}\n{done.stdout}"
    return done.stdout


def settings(key):
    return re.findall(rf"(?m)^{key}=(.*)", UNIT)


def calls_in(group):
    names = re.findall(r"(?m)^ +([@\w-]+)$", output_of("systemd-analyze", "syscall-filter", group))
    return {call for name in names for call in (calls_in(name) if name.startswith("@") else [name])}


class Unit(WebTest):
    def test_systemd_accepts_it_and_finds_it_well_confined(self):
        unit = self.folder / "battleship.service"
        unit.write_text(UNIT.replace("ExecStart=battleship", f'ExecStart="{Path(PROGRAM).absolute()}"'))
        self.assertNotIn("battleship", output_of("systemd-analyze", "verify", "--man=no", unit))
        output_of("systemd-analyze", "security", "--offline=true", "--threshold=15", unit)

    def test_a_server_with_a_bot_needs_nothing_that_it_forbids(self):
        # As under DynamicUser, the data folder is a link, and nothing else can be written.
        state = self.folder / "data/private/battleship"
        state.mkdir(parents=True)
        self.data.symlink_to("private/battleship")
        trace = state / "trace"
        confined = ["bwrap", "--unshare-user", "--unshare-pid", "--die-with-parent", "--uid", "61234",
                    "--cap-drop", "ALL", "--ro-bind", "/", "/", "--bind", state, state, "--dev", "/dev",
                    "--proc", "/proc"]
        if subprocess.run([*confined, "true"], capture_output=True).returncode != 0:
            self.skipTest("bubblewrap cannot confine here, so the unit's limits are not tried")
        self.env = {"PATH": "/usr/local/bin:/usr/bin", "XDG_DATA_HOME": str(self.folder / "data")}
        options = ["--port", "0", "--public-url", "https://games.example.org", "--bot",
                   "mine=" + shlex.join(["python3", str(ROOT / "examples/bot.py")])]
        _, *words, variable = settings("ExecStart")[0].split()
        self.assertEqual(variable, "$BATTLESHIP_OPTIONS")
        process = self.start(*words, *options, prefix=[*confined, "strace", "-fqq", "-o", trace])
        server = Client(self, self.port_after(process, "web on http://"))
        player = server.holding(Player=server.post("players", 201, name="Ann")["key"])
        ann = player.create(opponent="mine")
        ann.play_out()
        ann.get("review")
        self.assertEqual(player.get("stats")["matches"], 1)

        text = trace.read_text()
        allowed, denied = settings("SystemCallFilter")
        used = set(re.findall(r"(?m)^\d+ +(\w+)\(", text))
        self.assertLessEqual({"execve", "fdatasync", "setpriority"}, used)
        self.assertEqual(used - (calls_in(allowed) - calls_in(denied.removeprefix("~"))), set())
        self.assertLessEqual(set(re.findall(r"socket(?:pair)?\((\w+)", text)),
                             set(settings("RestrictAddressFamilies")[0].split()))
        self.assertNotRegex(text, "CLONE_NEW|EROFS")


class Backup(WebTest):
    def back_up(self, *args):
        return subprocess.run([ROOT / "packaging/battleship-backup", *map(str, args)], capture_output=True, text=True,
                              cwd=self.folder, timeout=PATIENCE)

    def test_a_backup_during_play_restores_all_that_was_acknowledged(self):
        server = self.serve()
        waiting = server.battle()
        cleo = server.holding(Player=server.post("players", 201, name="Cleo")["key"])
        rated = cleo.post("queue", 201, bots=True)
        Place(server, "matches/" + rated["match"], rated["token"]).post("resign")
        ladder = server.get("ladder")["players"]
        self.assertIn(("Cleo", 1), [(row["name"], row["games"]) for row in ladder])
        played, is_done = [], threading.Event()

        def keep_playing():
            while not is_done.is_set():
                key = server.post("players", 201, name="Ann")["key"]
                ann, bob = server.holding(Player=key).battle()
                win(ann, bob)
                played.append((key, ann))

        with ThreadPoolExecutor() as pool:
            players = [pool.submit(keep_playing) for _ in range(2)]
            try:
                wait_for(lambda: len(played) >= 4, "some matches")
                before = played[:]
                done = self.back_up("my backups/first", self.data, self.process.pid)
                self.assertEqual(done.returncode, 0, done.stderr)
                count = len(played)
                wait_for(lambda: len(played) > count + 2, "the server to go on")
            finally:
                is_done.set()
                os.kill(self.process.pid, signal.SIGCONT)
            for player in players:
                player.result()

        self.crash()
        shutil.rmtree(self.data)
        copy = self.folder / "my backups/first"
        self.assertEqual((list(copy.parent.iterdir()), copy.stat().st_mode & 0o777), ([copy], 0o700))
        output_of("cp", "-a", copy, self.data)
        server.port = self.serve().port
        with closing(sqlite3.connect(self.data / "store/battleship.db")) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
        self.assertEqual(server.get("ladder")["players"], ladder)
        for key, ann in before:
            self.assertEqual(server.get(ann.path)["winner"], 0)
            self.assertEqual(server.holding(Player=key).get("player")["name"], "Ann")
        for file in (self.data / "web/matches").iterdir():
            if file.stat().st_size > 0:
                self.assertNotEqual(server.get("matches/" + file.stem)["reason"], "void")
        self.assertEqual(win(*waiting)["winner"], 0)

    def test_it_refuses_what_would_do_harm(self):
        self.serve()
        pid = self.process.pid
        for args, cause in [((), "Usage"), ((self.folder, self.data, pid), "exists already"),
                            (("copy", self.folder, pid), "not a server's data folder"),
                            ((self.data / "copy", self.data, pid), "inside the data folder"),
                            (("copy", self.data, "first"), "not the number"),
                            (("copy", self.data, os.getpid()), "is not battleship")]:
            done = self.back_up(*args)
            self.assertEqual(done.returncode, 2, args)
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
