#!/usr/bin/env python3
"""Prints the share of games that `adaptive` wins under each preset, for the table in docs/strategies.md."""

import argparse
import csv
import shlex
import statistics
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

PRESETS = ("classic", "hasbro", "salvo", "sploosh", "open", "german", "russian", "pigeon8", "pigeon9")
# Each opponent has its length of series, and a built-in player or a command in the folder of the benchmarks.
OPPONENTS = {
    "expert": (100, "expert"),
    "hidden": (100, "expert/hidden"),
    "uniform": (100, "adaptive/uniform"),
    "exploiter": (100, "./exploiter"),
    "packer": (100, "./opponent adaptive/two-habits"),
    "alternator": (20, "./opponent rings/hidden"),
}
# Nothing was tuned on this seed.
SEED = 20261231


def measure(build: Path, rules: str, opponent: str, games: int) -> str:
    """Returns the percentage won, and its standard error."""
    length, player = OPPONENTS[opponent]
    if player.startswith("./"):
        player = f"{opponent}={shlex.quote(str(build / 'bench'))}{player[1:]}"
    with tempfile.TemporaryDirectory() as folder:
        options = {"rules": rules, "series": length, "games": games, "seed": SEED, "out": folder,
                   "move-time": 60_000}
        subprocess.run([build / "battleship", "tournament", "adaptive", player,
                        *(f"--{key}={value}" for key, value in options.items())], check=True, capture_output=True)
        with open(Path(folder) / "games.csv", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
    series: defaultdict[str, list[bool]] = defaultdict(list)
    for row in rows:
        if row["reason"] != "sunk":
            raise SystemExit(f"game {row['game']} against {opponent} under {rules} was forfeited: {row['reason']}")
        series[row["series"]].append(row["winner"] == "adaptive")
    shares = [statistics.mean(wins) for wins in series.values()]
    share = statistics.mean(shares)
    # A few series may agree by luck, so the error is never less than that of independent games.
    variance = max(statistics.variance(shares) / len(shares), share * (1 - share) / len(rows))
    return f"{100 * share:.0f} ± {100 * variance ** 0.5:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=PRESETS)
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[1] / "build")
    parser.add_argument("--against", nargs="+", choices=OPPONENTS, default=list(OPPONENTS))
    parser.add_argument("--games", type=int, default=400, help="for each figure, at least 200 (default: %(default)s)")
    arguments = parser.parse_args()
    if not (arguments.build / "bench/opponent").is_file():
        parser.error(f"build {arguments.build} with -DBATTLESHIP_BENCH=ON first")
    print("| % won against |", " | ".join(arguments.against), "|")
    print("|---|" + "---:|" * len(arguments.against))
    for rules in arguments.rules:
        cells = [measure(arguments.build.resolve(), rules, name, arguments.games) for name in arguments.against]
        print(f"| `{rules}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
