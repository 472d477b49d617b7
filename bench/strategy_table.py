#!/usr/bin/env python3
"""Prints the table of strength and speed in docs/strategies.md, measured on one thread."""

import argparse
import json
import subprocess
from pathlib import Path

PRESETS = ("classic", "open", "german", "russian", "hasbro")
STRATEGIES = ("random", "dfs", "parity", "dfs-density", "density")
# No strategy was tuned on these fleets.
SEED = 20240607
EXPERT_GAMES = {"classic": 40_000, "open": 10_000, "german": 10_000, "russian": 10_000, "hasbro": 10_000}


def measure(program: Path, strategy: str, placer: str, rules: str, games: int) -> tuple[str, str]:
    """Returns the mean shots with their standard error, and the games a second."""
    options = dict(strategy=strategy, placer=placer, rules=rules, games=games, seed=SEED, threads=1)
    command = [str(program), "sim", "--json", *(f"--{key}={value}" for key, value in options.items())]
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    rate = float(f"{result['games'] / result['seconds']:.2g}")
    return f"{result['mean']:.2f} ± {result['stderr']:.2f}", f"{rate:,.{0 if rate >= 10 else 1}f}"


def print_table(title: str, rows: list[list[str]]) -> None:
    for row in [[title, *(f"`{name}`" for name in PRESETS)], ["---", *["---:"] * len(PRESETS)], *rows]:
        print("| " + " | ".join(row) + " |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[1] / "build/battleship")
    parser.add_argument("--games", type=int, default=100_000, help="for each figure (default: %(default)s)")
    parser.add_argument("--expert", action="store_true", help="add expert, which takes about 20 minutes")
    arguments = parser.parse_args()
    if not arguments.program.is_file():
        parser.error(f"there is no {arguments.program}: build it with ./run --version")

    runs = [(f"`{name}`", name, "uniform", dict.fromkeys(PRESETS, arguments.games)) for name in STRATEGIES]
    if arguments.expert:
        runs.append(("`expert`", "expert", "uniform", EXPERT_GAMES))
    runs.append(("`density` on `hidden` fleets", "density", "hidden", dict.fromkeys(PRESETS, max(2, arguments.games // 50))))

    shots, speeds = [], []
    for label, strategy, placer, games in runs:
        cells = [measure(arguments.program, strategy, placer, rules, games[rules]) for rules in PRESETS]
        shots.append([label, *(mean for mean, _ in cells)])
        if placer == "uniform":
            speeds.append([label, *(rate for _, rate in cells)])
    print_table("mean shots", shots)
    print()
    print_table("games a second", speeds)


if __name__ == "__main__":
    main()
