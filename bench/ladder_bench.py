#!/usr/bin/env python3
"""Times the ladder's routes on a server that has many rated games stored.

    bench/ladder_bench.py build/battleship

The games are written straight into the database, with no logs, which these routes never read. One player has a quarter
of them, as a bot that ran all term would. Each time runs from just before a request until its answer is read.
"""

import argparse
import contextlib
import http.client
import json
import os
import random
import sqlite3
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Iterator

ASKS = 50


@contextlib.contextmanager
def serving(program: str, data: str) -> Iterator[http.client.HTTPConnection]:
    with subprocess.Popen([program, "serve", "--bind", "127.0.0.1", "--port", "0", "--json"], stdout=subprocess.PIPE,
                          env=dict(os.environ, XDG_DATA_HOME=data)) as server:
        try:
            assert server.stdout
            port = int(json.loads(server.stdout.readline())["link"].split(":")[2].rstrip("/"))
            yield http.client.HTTPConnection("127.0.0.1", port)
        finally:
            server.kill()


def fill(file: Path, ids: list[str], games: int) -> None:
    shuffler = random.Random(1)
    rows = []
    counts = dict.fromkeys(ids, 0)
    for game in range(games):
        pair = [ids[0], shuffler.choice(ids[1:])] if game % 4 == 0 else shuffler.sample(ids[1:], 2)
        shuffler.shuffle(pair)
        for won, player in enumerate(pair):
            counts[player] += 1
            rows.append((player, counts[player], f"{game:012x}", int(time.time()) - games + game, pair[1 - won], won,
                         shuffler.gauss(1200, 200)))
    with contextlib.closing(sqlite3.connect(file)) as database, database:
        database.executemany("INSERT INTO players VALUES (?, '', ?, '')", [(each, "Player " + each) for each in ids])
        database.executemany("INSERT INTO rated_sides VALUES (NULL, ?, '', ?, ?, ?, ?, ?, 'sunk', ?, 50, 1)", rows)
        database.execute("INSERT INTO ratings SELECT player, version, 0, rating, deviation, count(*), sum(won), "
                         "max(sequence), ended FROM rated_sides GROUP BY player")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--games", type=int, default=200_000)
    parser.add_argument("--players", type=int, default=2000)
    options = parser.parse_args()
    ids = [f"{number:012x}" for number in range(options.players)]
    with tempfile.TemporaryDirectory() as data:
        with serving(options.program, data):
            pass
        fill(Path(data, "battleship", "store", "battleship.db"), ids, options.games)
        print(f"{options.games} games of {options.players} players{'median':>18}{'longest':>11}")
        with serving(options.program, data) as connection:
            for name, route in [("the ladder's page", "ladder?most=100"), ("the whole ranking", "ladder"),
                                ("the busiest player's page", "rating?player=" + ids[0])]:
                times = []
                for _ in range(ASKS):
                    start = time.perf_counter()
                    connection.request("GET", "/api/" + route)
                    response = connection.getresponse()
                    body = response.read()
                    times.append(1000 * (time.perf_counter() - start))
                    assert response.status == 200, body
                print(f"{name:37}{sorted(times)[ASKS // 2]:6.1f} ms{max(times):8.1f} ms")


if __name__ == "__main__":
    main()
