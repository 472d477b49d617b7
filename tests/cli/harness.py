"""Runs the real program, in a scratch folder, for the tests beside this file."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
PROGRAM = os.environ.get("BATTLESHIP", str(ROOT / "build" / "battleship"))
PARLOUR = os.environ.get("PARLOUR", str(ROOT / "build" / "parlour"))
# Only ever waited out by a test that is failing, so it can be generous to a busy machine.
PATIENCE = 120


def wait_for(condition, what):
    """Returns the first true value of condition()."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return value


class ProgramTest(unittest.TestCase):
    program = PROGRAM

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="battleship-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.env = dict(os.environ, XDG_DATA_HOME=str(self.folder / "data"),
                        XDG_CONFIG_HOME=str(self.folder / "config"), LC_ALL="C.UTF-8")

    def run_program(self, *args, status=0, stdin=""):
        """Runs it to its end and checks its exit status."""
        done = subprocess.run([self.program, *map(str, args)], input=stdin, capture_output=True,
                              text=True, cwd=self.folder, env=self.env, timeout=PATIENCE)
        self.assertEqual(done.returncode, status, f"{args}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return done

    def run_json(self, *args, status=0):
        lines = self.run_program(*args, "--json", status=status).stdout.splitlines()
        self.assertEqual(len(lines), 1, lines)
        return json.loads(lines[0])

    def start(self, *args, prefix=(), **options):
        """Starts it with pipes; it is killed when the test ends."""
        pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        process = subprocess.Popen([*prefix, self.program, *map(str, args)], text=True, cwd=self.folder,
                                   env=self.env, **(pipes | options))
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process
