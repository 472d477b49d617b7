"""A real terminal, made by tmux, for tests and tools that use the program as a person does."""

import re
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

from harness import PROGRAM, ProgramTest, wait_for


class Terminal:
    """Runs a shell command in a tmux server of its own. Positions count from 0."""

    def __init__(self, command: str, folder: object, env: dict[str, str], size: tuple[int, int] = (80, 24)):
        self._sockets = tempfile.TemporaryDirectory(prefix="tmux-")
        self._env = {key: value for key, value in env.items() if key not in ("TMUX", "NO_COLOR")}
        # The pane outlives the command, to show what it left behind and its exit status.
        script = f'trap : INT; {command}; echo "[exit $?]"; exec cat'
        self.tmux("set", "-g", "default-terminal", "tmux-256color", ";", "set", "-g", "status", "off",
                  ";", "new-session", "-d", "-x", size[0], "-y", size[1], "-c", folder,
                  "sh", "-c", script)

    def close(self) -> None:
        self.tmux("kill-server")
        self._sockets.cleanup()

    def tmux(self, *args):
        socket = Path(self._sockets.name) / "socket"
        return subprocess.run(["tmux", "-u", "-f", "/dev/null", "-S", socket, *map(str, args)],
                              env=self._env, check=True, capture_output=True, encoding="utf-8").stdout

    def screen(self, styles: bool = False) -> str:
        return self.tmux("capture-pane", "-p", *(["-e", "-N"] if styles else []))

    def wait_for(self, pattern: str) -> re.Match[str]:
        """Waits until the screen matches a regular expression, and returns the match."""
        try:
            found: re.Match[str] = wait_for(lambda: re.search(pattern, self.screen()), repr(pattern))
        except AssertionError as error:
            raise AssertionError(f"{error} on this screen:\n{self.screen()}") from None
        # A frame arrives in pieces, so the rest of it may still be on its way.
        for _ in range(5):
            time.sleep(0.02)
            later = re.search(pattern, self.screen())
            if not later or later.string == found.string:
                break
            found = later
        return found

    def press(self, *keys: str) -> None:
        """Keys by tmux's names: Up, Enter, Escape, BSpace, Space, C-c."""
        if keys:
            self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)

    def enter(self, text: str) -> None:
        self.type(text + "\r")

    def click(self, x, y, button=0):
        """Button 0 is the left one, 2 the right one, and 64 and 65 are the wheel."""
        self.type(f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m")

    def click_on(self, pattern):
        """Clicks the start of the first match on the screen."""
        found = self.wait_for(pattern)
        lines = found.string[:found.start()].split("\n")
        self.click(len(lines[-1]), len(lines) - 1)

    def resize(self, columns, lines):
        self.tmux("resize-window", "-x", columns, "-y", lines)

    def query(self, variable):
        """One of tmux's facts about the pane, such as alternate_on or pane_pid."""
        return self.tmux("display-message", "-p", f"#{{{variable}}}").strip()


def command_line(*args: object, program: str = PROGRAM) -> str:
    return shlex.join([program, *map(str, args)])


class TerminalTest(ProgramTest):
    def skip_first_run(self):
        """Makes the menu open without its first questions."""
        settings = self.folder / "data" / "battleship" / "settings.json"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text('{"format": "battleship-settings", "version": 1}')

    def open_shell(self, command, size=(80, 24)):
        terminal = Terminal(command, self.folder, self.env, size)
        self.addCleanup(terminal.close)
        return terminal

    def open_terminal(self, *args, size=(80, 24), **env):
        """Starts the program in a terminal, with these additions to its environment."""
        settings = shlex.join(f"{name}={value}" for name, value in env.items())
        return self.open_shell(f"env {settings} {command_line(*args, program=self.program)}", size)
