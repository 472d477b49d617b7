#!/usr/bin/env python3
"""Times statistics and a match against `adaptive` with few logs in the data folder, and with many.

    bench/history_bench.py build/battleship

Ada has played 20 matches in the terminal and 20 in a browser. The folder is filled with copies of logs, half from the
terminal and half from `serve`: once with Eve's, and once with Ada's own. After a first run has indexed them, one more
log is copied in before every timed run. The two sizes take turns, and each figure is a median.
"""

import argparse
import contextlib
import http.client
import itertools
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from string import ascii_uppercase
from typing import Any, Callable, Iterator, Optional

MATCHES_PLAYED = 20


class Folder:
    """A data folder, and the things that a user does with it."""

    def __init__(self, program: str, home: Path, rules: str) -> None:
        self.program, self.rules = program, rules
        self.logs = home / "battleship"
        self.env = dict(os.environ, XDG_DATA_HOME=str(home))
        self.port = 0
        self.copies = itertools.count()
        rows = json.loads(self.run("odds", "--rules", rules, "--json"))["cells"]
        self.cells = [f"{letter}{column + 1}" for letter in ascii_uppercase[:len(rows)]
                      for column in range(len(rows[0]))]

    def run(self, *words: str, typed: str = "") -> str:
        return subprocess.run([self.program, *words], input=typed, env=self.env, check=True, capture_output=True,
                              text=True).stdout

    @contextlib.contextmanager
    def serving(self) -> Iterator[None]:
        with subprocess.Popen([self.program, "serve", "--bind", "127.0.0.1", "--port", "0"], env=self.env, text=True,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as server:
            assert server.stderr
            try:
                self.port = int(server.stderr.readline().strip("/\n").split(":")[-1])
                yield
            finally:
                server.terminate()

    def ask(self, route: str, headers: dict[str, str], body: Optional[dict[str, Any]] = None) -> bytes:
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("GET" if body is None else "POST", "/api/" + route,
                               None if body is None else json.dumps(body), headers)
            response = connection.getresponse()
            answer = response.read()
        assert response.status < 300, answer
        return answer

    def play_in_terminal(self, name: str, level: str) -> None:
        self.run("play", "--rules", self.rules, "--name", name, "--level", level, "--json",
                 typed="\n".join(["random", *self.cells, ""]))

    def play_in_browser(self, key: str, opponent: str) -> None:
        plan = {"rules": self.rules, "name": "Someone", "opponent": opponent}
        made = json.loads(self.ask("matches", {"Player": key}, plan))
        match, seat = "matches/" + made["match"], {"Authorization": "Bearer " + made["token"]}
        fleet = json.loads(self.ask("fleets", {}, {"rules": self.rules}))["fleet"]
        view = json.loads(self.ask(match + "/moves", seat, {"fleet": fleet}))
        cells = iter(self.cells)
        while view["phase"] != "over":
            if view["turn"] == view["you"]:
                view = json.loads(self.ask(match + "/moves", seat, {"shots": [next(cells)]}))
            else:
                time.sleep(0.002)
                view = json.loads(self.ask(match, seat))

    def copy_in(self, logs: list[Path]) -> None:
        number = next(self.copies)
        shutil.copyfile(logs[number % len(logs)], self.logs / f"2026-01-01-000000-copy-{number:06}.jsonl")


def play_models(folder: Folder, name: str) -> tuple[str, list[Path]]:
    """Plays that person's matches, and gives their key and their logs, of each kind in turn."""
    before = set(folder.logs.glob("*.jsonl"))
    with folder.serving():
        key = json.loads(folder.ask("players", {}, {"name": name}))["key"]
        for _ in range(MATCHES_PLAYED):
            folder.play_in_terminal(name, "easy")
            folder.play_in_browser(key, "easy")
    return key, sorted(set(folder.logs.glob("*.jsonl")) - before, key=lambda log: log.stat().st_mtime_ns)


def compare(folders: list[Folder], filler: list[Path], key: str, runs: int) -> None:
    jobs: dict[str, Callable[[Folder], object]] = {
        "stats": lambda folder: folder.run("stats", "--name", "Ada"),
        "stats --json": lambda folder: folder.run("stats", "--name", "Ada", "--json"),
        "GET /api/stats": lambda folder: folder.ask("stats", {"Player": key}),
        "adaptive, terminal": lambda folder: folder.play_in_terminal("Ada", "adaptive"),
        "adaptive, browser": lambda folder: folder.play_in_browser(key, "adaptive"),
    }
    for name, job in jobs.items():
        times: list[list[float]] = [[] for _ in folders]
        for _ in range(1 + runs):
            for folder, taken in zip(folders, times):
                folder.copy_in(filler)
                start = time.perf_counter()
                job(folder)
                taken.append(1000 * (time.perf_counter() - start))
        few, many = (statistics.median(taken[1:]) for taken in times)
        print(f"  {name:20} {few:8.1f} ms {many:8.1f} ms {many / few:6.2f} times", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--rules", default="classic", help="with one shot a turn")
    parser.add_argument("--logs", type=int, nargs=2, default=[2000, 20000], metavar=("FEW", "MANY"))
    parser.add_argument("--runs", type=int, default=9)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        model = Folder(options.program, Path(scratch) / "model", options.rules)
        key, own = play_models(model, "Ada")
        for whose, filler in ("Eve's", play_models(model, "Eve")[1]), ("Ada's own", own):
            print(f"With {options.logs[0]} and {options.logs[1]} logs, mostly {whose}:")
            with tempfile.TemporaryDirectory() as homes, contextlib.ExitStack() as servers:
                folders = [Folder(options.program, Path(homes) / str(size), options.rules) for size in options.logs]
                for folder, size in zip(folders, options.logs):
                    shutil.copytree(model.logs, folder.logs, ignore=shutil.ignore_patterns("web"))
                    for _ in range(size - 4 * MATCHES_PLAYED):
                        folder.copy_in(filler)
                    servers.enter_context(folder.serving())
                compare(folders, filler, key, options.runs)


if __name__ == "__main__":
    main()
