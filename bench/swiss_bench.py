#!/usr/bin/env python3
"""Plays a Swiss of bots while it kills the server at random moments, and checks that every game counts once.

    bench/swiss_bench.py build/battleship
    bench/swiss_bench.py build/battleship --players 40 --bot 'python3 examples/bot.py'

The check reads the logs on the disk, and compares them with the standings and with every view that was ever shown.
"""

import argparse
import http.client
import json
import os
import random
import re
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any


class Server:
    def __init__(self, program: str, folder: Path, bot: str) -> None:
        self.command = [program, "serve", "--bind", "127.0.0.1", "--port", "0"]
        self.command += ["--bot", f"outside={bot}"] if bot else []
        self.folder = folder
        self.start()

    def start(self) -> None:
        errors = self.folder / "errors.txt"
        with errors.open("w") as sink:
            self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL, stderr=sink,
                                            env=dict(os.environ, XDG_DATA_HOME=str(self.folder)))
        while not (found := re.search(r"web on http://127.0.0.1:(\d+)/", errors.read_text())):
            assert self.process.poll() is None, errors.read_text()
            time.sleep(0.005)
        self.port = int(found[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def ask(self, path: str, body: Any = None, token: str = "") -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request("GET" if body is None else "POST", "/api/" + path,
                               None if body is None else json.dumps(body),
                               {"Authorization": f"Bearer {token}"} if token else {})
            response = connection.getresponse()
            assert response.status < 300, response.read()
            return json.loads(response.read())
        finally:
            connection.close()


def check_nothing_changed(before: Any, after: Any) -> None:
    assert len(after["rounds"]) >= len(before["rounds"]), "a round was lost"
    for old, new in zip(sum(before["rounds"], []), sum(after["rounds"], [])):
        assert old["players"] == new["players"], "a round was paired anew"
        assert old["match"] in (None, new["match"]) and old["winner"] in (None, new["winner"]), (old, new)


def count_games(server: Server, view: Any) -> int:
    """Checks the finished evening against the matches and their logs."""
    pairings: list[Any] = sum(view["rounds"], [])
    games = [pairing for pairing in pairings if pairing["state"] != "bye"]
    assert len(view["rounds"]) == view["planned_rounds"]
    assert len(games) == len(view["players"]) // 2 * len(view["rounds"])
    assert len({frozenset(pairing["players"]) for pairing in pairings}) == len(pairings), "a pair met twice"
    data = server.folder / "battleship"
    tables = {path.stem: json.loads(path.read_text().splitlines()[0]) for path in data.glob("web/matches/*.jsonl")}
    assert set(tables) == {game["match"] for game in games}, "a match was begun that does not count"
    assert {table["log"] for table in tables.values()} == {path.name for path in data.glob("*.jsonl")}
    wins: Counter[int] = Counter()
    losses: Counter[int] = Counter()
    for game in games:
        match = server.ask("matches/" + game["match"])
        assert match["players"] == [view["players"][player]["name"] for player in game["players"]]
        assert game["players"][match["winner"]] == game["winner"] and not game["voided"]
        wins[game["winner"]] += 1
        losses[game["players"][1 - match["winner"]]] += 1
    assert all((row["wins"], row["losses"]) == (wins[row["player"]], losses[row["player"]])
               for row in view["standings"])
    return len(games)


def play(server: Server, options: argparse.Namespace) -> dict[str, Any]:
    chance = random.Random(options.seed)
    made = server.ask("evenings", {"rules": options.rules, "format": "swiss", "rounds": options.rounds,
                                   "delay_ms": options.delay_ms})
    path, token = "evenings/" + made["evening"], made["token"]
    for _ in range(options.players):
        server.ask(path + "/players", {"bot": "outside" if options.bot else chance.choice(["easy", "medium"])}, token)
    began = time.monotonic()
    view = server.ask(path + "/start", {}, token)
    kills = 0
    while view["phase"] != "over":
        time.sleep(chance.uniform(0, 2 * options.uptime))
        if kills < options.kills:
            server.kill()
            server.start()
            kills += 1
        before, view = view, server.ask(path)
        check_nothing_changed(before, view)
    seconds = round(time.monotonic() - began, 1)
    return {"players": options.players, "rounds": len(view["rounds"]), "games": count_games(server, view),
            "kills": kills, "seconds": seconds}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--players", type=int, default=64)
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--bot", default="", help="an outside bot's command, in place of the built-in levels")
    parser.add_argument("--delay-ms", type=int, default=0, help="before each shot")
    parser.add_argument("--uptime", type=float, default=0.15, help="the mean seconds between two kills")
    parser.add_argument("--kills", type=int, default=1000, help="at most")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(options.program, Path(folder), options.bot)
        try:
            print(json.dumps(play(server, options)))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
