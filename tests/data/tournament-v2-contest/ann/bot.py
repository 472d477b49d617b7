"""Fires in reading order on 6x6."""

import sys

for line in sys.stdin:
    if line.startswith("battleship"):
        print("ready ann", flush=True)
    elif line.startswith("place"):
        cells = (row + column for row in "ABCDEF" for column in "123456")
        print("A1-A3 C1-C2", flush=True)
    elif line.startswith("shoot"):
        print(next(cells), flush=True)
