#!/usr/bin/env python3
"""A whole Battleship bot: it fires at random, and next to its hits. See docs/bots.md."""

import random
import sys

Cell = tuple[int, int]  # row and column, from 0


def name(cell: Cell) -> str:
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def place(board: list[Cell], lengths: list[int], touch: str) -> str:
    free, ships = set(board), []
    reach = {"yes": 0, "corners": 1, "no": 2}[touch]  # how many steps around a ship stay clear
    for length in lengths:
        spots = [[(r + i * down, c + i * (1 - down)) for i in range(length)] for r, c in board for down in (0, 1)]
        if not (spots := [spot for spot in spots if free.issuperset(spot)]):
            return place(board, lengths, touch)  # no room is left: start over
        ships.append(random.choice(spots))
        free -= {(r + i, c + j) for r, c in ships[-1] for i in (-1, 0, 1) for j in (-1, 0, 1) if i * i + j * j <= reach}
    return " ".join(f"{name(ship[0])}-{name(ship[-1])}" for ship in ships)


for line in sys.stdin:
    match line.split():
        case ["battleship", *_]:
            print("ready example", flush=True)
        case ["game", *keys]:
            rules = dict(key.partition("=")[::2] for key in keys)
            random.seed(rules.get("seed"))
            board = [(r, c) for r in range(int(rules["rows"])) for c in range(int(rules["columns"]))]
            todo = random.sample(board, len(board))  # the cells not yet shot, best first
        case ["place"]:
            print(place(board, [int(n) for n in rules["fleet"].split("+")], rules["touch"]), flush=True)
        case ["shoot", count]:
            print(*[name(todo.pop(0)) for _ in range(int(count))], flush=True)
        case ["result", cell, "hit", *_]:
            row, column = ord(cell[0]) - ord("A"), int(cell[1:]) - 1
            todo.sort(key=lambda c: abs(c[0] - row) + abs(c[1] - column) != 1)
        case ["quit"]:
            break
