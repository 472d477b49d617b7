"""A bot with one flaw, named by its first argument. It fires in reading order."""

import ctypes
import mmap
import os
import signal
import subprocess
import sys
import threading
import time

flaw = sys.argv[1]
hoard = []
notes = open(sys.argv[2], "a", buffering=1) if len(sys.argv) > 2 else None


def say(text):
    print(text, end="\r\n" if flaw == "crlf" else "\n", flush=flaw != "no-flush")


def fork_workers():
    """Four forks that share its 40 MB, or else write to them and so get copies."""
    hoard.append(bytearray(b"x") * 40_000_000)
    for _ in range(4):
        if os.fork() == 0:
            if flaw == "forks-write":
                hoard[0][::4096] = bytes(len(hoard[0][::4096]))
            time.sleep(600)
    time.sleep(600 if flaw == "forks-write" else 0.3)


def misbehave():
    """What it does in place of its third shot."""
    if flaw in ("crash", "odd-seeds") and (flaw == "crash" or int(rules["seed"]) % 2):
        raise RuntimeError("the hull gave way")
    if flaw == "colours":
        sys.exit("\x1b[31msecret\x1b[0m \x1b]0;title\x07")
    if flaw == "hog":
        hoard.append(b"x" * 150_000_000)
        # The referee looks only now and then, and a whole game could pass between two looks.
        time.sleep(600)
    if flaw == "hog-child":
        subprocess.run([sys.executable, "-SEc", "import time; x = b'x' * 150_000_000; time.sleep(600)"])
    if flaw in ("forks", "forks-write"):
        fork_workers()
    if flaw == "hog-thread":
        threading.Thread(target=lambda: (time.sleep(0.1), hoard.append(b"x" * 150_000_000), time.sleep(600))).start()
        ctypes.CDLL(None).pthread_exit(0)
    if flaw == "closes":
        os.close(1)
        time.sleep(600)
    if flaw == "reserves":
        hoard.append(mmap.mmap(-1, 2_000_000_000))
    if flaw == "segfault":
        os.kill(os.getpid(), signal.SIGSEGV)
    while flaw in ("hang", "drip", "flood-errors-forever", "family"):
        if flaw == "drip":
            print(" ", end="", flush=True)
        if flaw == "flood-errors-forever":
            sys.stderr.write("x" * 100_000)
        time.sleep(0.001 if flaw == "flood-errors-forever" else 0.02)
    while flaw == "flood":
        sys.stdout.write("x" * 100_000)
    return {"repeat": "A1", "off-board": "Z26", "garbage": "thinking..."}.get(flaw)


if flaw == "family":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    children = [subprocess.Popen(["sleep", "600"], start_new_session=own) for own in (False, True)]
    print("pids", os.getpid(), *(child.pid for child in children), file=notes)

for line in sys.stdin:
    word, *rest = line.split()
    if notes:
        notes.write(f"{os.getpid()} {line}")
    if word == "battleship":
        say("ready mock")
    elif word == "game":
        rules = dict(key.split("=") for key in rest)
        cells = [f"{chr(65 + r)}{c + 1}" for r in range(int(rules["rows"])) for c in range(int(rules["columns"]))]
        turn = 0
    elif word == "place":
        ships, row, column = [], 0, 1
        for length in map(int, rules["fleet"].split("+")):
            if column + length - 1 > int(rules["columns"]):
                row, column = row + 2, 1
            ships.append(f"{chr(65 + row)}{column}-{chr(65 + row)}{column + length - 1}")
            column += length + (flaw != "touching")
        say(" ".join(ships[:-1] if flaw == "short-fleet" else ships))
    elif word == "shoot":
        turn += 1
        if flaw == "flood-errors":
            sys.stderr.write("x" * 200_000)
        count = 1 if flaw == "no-salvo" else int(rest[0])
        say((turn == 3 and misbehave()) or " ".join(cells.pop(0) for _ in range(count)))
    elif word == "quit" and flaw != "stays":
        break
    elif word == "end" and flaw == "dies-on-end":
        raise RuntimeError("no use for the other fleet")
    elif word == "end" and flaw == "one-game":
        break
    elif word not in ("result", "incoming", "end", "quit") and flaw == "strict":
        sys.exit(f"unknown line {line}")
