#!/usr/bin/env python3
"""Plays build/battleship in tmux, and saves a picture of it as docs/screenshot.png.

Needs tmux, chromium and the font DejaVu Sans Mono.
"""

import os
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "tests" / "cli"))

from terminal import Terminal, command_line  # noqa: E402
from terminal_picture import save_picture  # noqa: E402

SHOTS = 19


def play(terminal: Terminal) -> None:
    """Places a fleet at random, and then follows the hints."""
    terminal.wait_for("Place your ships")
    terminal.enter("*")
    for fired in range(SHOTS + 1):
        hinted = terminal.wait_for(rf"(?s) {fired} shots? .* {fired} shots? .*Hint: (\w+)")[1]
        if fired < SHOTS:
            terminal.enter(hinted)
    terminal.press("Right", "Right", "Up", "Up", "Up")
    terminal.wait_for("Cursor: ")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = command_line("play", "--name", "Ada", "--level", "hard", "--opponent", "Computer",
                               "--seed", 8, "--delay", 0, "--hints")
        terminal = Terminal(command, folder, dict(os.environ, XDG_DATA_HOME=folder, LC_ALL="C.UTF-8"))
        try:
            play(terminal)
            save_picture(terminal.screen(styles=True), ROOT / "docs" / "screenshot.png", scale=2)
        finally:
            terminal.close()


if __name__ == "__main__":
    main()
