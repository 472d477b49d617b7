#!/usr/bin/env python3
"""Prints a bot's mean shots on `classic` against players with a habit, over games 11 to 40 of each series."""

import argparse
import random
import statistics
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

Cell = tuple[int, int]
GAME = "game rows=10 columns=10 fleet=5+4+3+3+2 touch=yes turns=alternate announce=length"


class Ship(NamedTuple):
    row: int
    column: int
    length: int
    down: bool

    def cells(self) -> list[Cell]:
        return [(self.row + step * self.down, self.column + step * (not self.down)) for step in range(self.length)]


Fleet = list[Ship]
Player = Callable[[random.Random], Iterator[Fleet]]


def draw(chance: random.Random, weight: Callable[[Ship], float], gap: int = 0) -> Fleet:
    """Gives up a try whole, so that a fleet is as likely as the product of its ships' weights, which are at most 1."""
    while True:
        fleet: Fleet = []
        for length in (5, 4, 3, 3, 2):
            while True:
                ship = Ship(chance.randrange(10), chance.randrange(10), length, chance.random() < 0.5)
                if max(ship.cells()[-1]) < 10 and chance.random() < weight(ship):
                    break
            fleet.append(ship)
        if all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) > gap for index, one in enumerate(fleet)
               for other in fleet[:index] for a in one.cells() for b in other.cells()):
            return fleet


def always(weight: Callable[[Ship], float], gap: int = 0) -> Player:
    return lambda chance: iter(lambda: draw(chance, weight, gap), None)


def favourites(chance: random.Random) -> Iterator[Fleet]:
    fleets = [draw(chance, lambda ship: 1) for _ in range(4)]
    return iter(lambda: chance.choice(fleets), None)


def cluster(chance: random.Random) -> Iterator[Fleet]:
    """Around a new cell each game."""
    while True:
        row, column = chance.randrange(10), chance.randrange(10)
        yield draw(chance, lambda ship: 1 if any(abs(r - row) < 2 and abs(c - column) < 2 for r, c in ship.cells())
                   else 0.02)


PLAYERS: dict[str, Player] = {
    "none": always(lambda ship: 1),
    "apart": always(lambda ship: 1, gap=1),
    "edge": always(lambda ship: 1 if (ship.column if ship.down else ship.row) in (0, 9) else 1 / 12),
    "across": always(lambda ship: 0.05 if ship.down else 1),
    "half": always(lambda ship: 1 if ship.row >= 5 else 0.1),
    "favourites": favourites,
    "diagonal": always(lambda ship: 1 if any(row == column for row, column in ship.cells()) else 0.05),
    "cluster": cluster,
}


def name(cell: Cell) -> str:
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def shots_to_sink(bot: "subprocess.Popen[str]", fleet: Fleet, keys: str) -> int:
    assert bot.stdin and bot.stdout
    unhit = {ship: set(map(name, ship.cells())) for ship in fleet}
    print(GAME, keys, file=bot.stdin)
    shots = 0
    while any(unhit.values()):
        print("shoot 1", file=bot.stdin, flush=True)
        cell = bot.stdout.readline().strip()
        answer = "miss"
        for ship, cells in unhit.items():
            if cell in cells:
                cells.remove(cell)
                answer = "hit" if cells else f"sunk {ship.length}"
        print("result", cell, answer, file=bot.stdin)
        shots += 1
    print("end win", *(f"{name(ship.cells()[0])}-{name(ship.cells()[-1])}" for ship in fleet), file=bot.stdin)
    return shots


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("habits", nargs="*", default=list(PLAYERS))
    parser.add_argument("--program", default=Path(__file__).resolve().parents[1] / "build" / "battleship")
    parser.add_argument("--strategy", default="adaptive")
    parser.add_argument("--series", type=int, default=200)
    options = parser.parse_args()
    with subprocess.Popen([options.program, "bot", options.strategy], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as bot:
        for habit in options.habits:
            means = []
            for series in range(options.series):
                fleets = PLAYERS[habit](random.Random(f"{habit} {series}"))
                games = [shots_to_sink(bot, next(fleets), f"seed={40 * series + game} series={series}")
                         for game in range(40)]
                means.append(statistics.mean(games[10:]))
            error = statistics.stdev(means) / len(means) ** 0.5
            print(f"| `{habit}` | {statistics.mean(means):.2f} ± {error:.2f} |", flush=True)


if __name__ == "__main__":
    main()
