"""The tests run against the installed package. BATTLESHIP names the program, which is their oracle."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
ENV = "battleship:Battleship-v0"
FLEET = "A1-A5 C1-C4 E1-E3 G1-G3 J9-J10"


def first_open_cell(observations):
    return (observations["board"] == 0).reshape(len(observations["board"]), -1).argmax(axis=1)


def cells_of(fleet, columns=10):
    """The actions of each ship, read with none of the package's code."""
    ships = []
    for ship in fleet.split():
        (top, left), (bottom, right) = ((ord(end[0]) - ord("A"), int(end[1:]) - 1) for end in ship.split("-"))
        ships.append([row * columns + column for row in range(top, bottom + 1) for column in range(left, right + 1)])
    return ships


def random_open_cells(random, masks):
    return (random.random(np.shape(masks)) + masks).argmax(axis=-1)


class Program:
    def __init__(self, folder):
        assert "BATTLESHIP" in os.environ, "set BATTLESHIP to the program, or run ./check python"
        self.path, self.folder = os.environ["BATTLESHIP"], folder
        self.env = dict(os.environ, XDG_DATA_HOME=str(folder / "data"), XDG_CONFIG_HOME=str(folder / "config"))

    def run(self, *arguments, stdin="", status=0):
        done = subprocess.run([self.path, *map(str, arguments)], input=stdin, cwd=self.folder, env=self.env,
                              capture_output=True, text=True, timeout=300)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options))

    def bot(self, code):
        """The command of a bot with this code."""
        (self.folder / "bot.py").write_text(f"import battleship\nimport numpy as np\n{code}\n")
        return shlex.join([sys.executable, "bot.py"])


@pytest.fixture
def program(tmp_path):
    return Program(tmp_path)
