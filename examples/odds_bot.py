#!/usr/bin/env python3
"""A bot that asks `battleship odds --batch` at every move, and fires at the likeliest cells.

Its one argument is the battleship program, if that is not on the PATH. See docs/bots.md.
"""

import json
import subprocess
import sys

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "battleship"
RULE_KEYS = ("rows", "columns", "fleet", "touch", "turns", "announce")

oracle = subprocess.Popen([PROGRAM, "odds", "--batch", "--quick"],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def chances(rules: str, shots: list[str]) -> dict[str, float]:
    """Of the cells not yet shot."""
    assert oracle.stdin and oracle.stdout
    print(json.dumps({"rules": rules, "shots": shots}), file=oracle.stdin, flush=True)
    rows = json.loads(oracle.stdout.readline())["cells"]
    cells = {f"{chr(ord('A') + r)}{c + 1}": chance for r, row in enumerate(rows) for c, chance in enumerate(row)}
    for shot in shots:
        del cells[shot.split()[0]]
    return cells


for line in sys.stdin:
    match line.split():
        case ["battleship", *_]:
            print("ready odds", flush=True)
        case ["game", *words]:
            keys = dict(word.partition("=")[::2] for word in words)
            rules = ",".join(["classic", *(f"{key}={keys[key]}" for key in RULE_KEYS)])
            shots: list[str] = []
        case ["place"]:
            subprocess.run([PROGRAM, "fleet", "random", "--rules", rules, "--seed", keys["seed"]], check=True)
        case ["shoot", count]:
            odds = chances(rules, shots)
            print(*sorted(odds, key=odds.__getitem__, reverse=True)[:int(count)], flush=True)
        case ["result", *shot]:
            shots.append(" ".join(shot))
        case ["quit"]:
            break
