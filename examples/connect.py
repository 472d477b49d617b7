#!/usr/bin/env python3
"""Plays rated matches on a Battleship server's ladder with a bot that runs on this machine.

    python3 connect.py http://192.168.1.20:7421/ --name Kraken --games 20 -- python3 mine.py

The bot is any program that speaks the bot protocol. This file needs only Python 3.8 or later. The bot's secret key
is kept in the current folder, as NAME@HOST.key: whoever has that file can play as your bot.
"""

from __future__ import annotations

import argparse
import base64
import contextlib
import http.client
import io
import json
import os
import queue
import re
import secrets
import shlex
import shutil
import ssl
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any, Dict, Iterator
from urllib.parse import quote, unquote, urlsplit

Json = Dict[str, Any]

KEY_FORMAT = {"format": "battleship-connect", "version": 1}
START_SECONDS = 10
LONGEST_ANSWER = 4096
# The server sends a stream something every 5 s, and answers the queue within 25 s.
SILENCE_SECONDS = 12
QUEUE_SECONDS = 35
FIRST_CONTACT_SECONDS = 10
RIVAL_SECONDS = 3
MOST_FORFEITS_IN_A_ROW = 5
CELL = r"[A-Za-z][1-9][0-9]*"
OTHER_COPY = "another copy is playing under this name, so this one stops"


def say(text: str) -> None:
    """Names and causes come from other people, so none of their control characters reaches the terminal."""
    print("".join(char if char.isprintable() else "?" for char in text), flush=True)


class Failure(Exception):
    """Ends the program with this message and exit status: 2 for bad input, and 1 otherwise."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class Refusal(Exception):
    """The server's answer to a request that it would refuse again."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


class Forfeit(Exception):
    """The bot has lost its game by its own fault. `reason` is the word that tournaments use too."""

    def __init__(self, reason: str, cause: str) -> None:
        super().__init__(f"{reason}: {cause}")
        self.reason = reason


class Server:
    """Asks until it is answered, since every request here is safe to repeat."""

    def __init__(self, link: str, password: str) -> None:
        try:
            self.url = urlsplit(link if "://" in link else "http://" + link)
            self.host, self.port = self.url.hostname or "", self.url.port
        except ValueError as error:
            raise Failure(f"the URL cannot be read: {error}", 2) from None
        if self.url.scheme not in ("http", "https") or not self.host:
            raise Failure("the URL must be like http://192.168.1.20:7421/ or https://example.org/game/", 2)
        # People copy the address of the page that they are looking at.
        self.root = quote(re.sub(r"/ladder(/[0-9a-z]+)?$", "", self.url.path.rstrip("/")), safe="/%")
        self.headers = {"Content-Type": "application/json"}
        if password:
            self.headers["Password"] = quote(password)
        if self.url.username:
            login = unquote(f"{self.url.username}:{self.url.password or ''}")
            self.headers["Authorization"] = "Basic " + base64.b64encode(login.encode()).decode()
        self.connection = self.connect(SILENCE_SECONDS)
        self.gives_up_at: float | None = time.monotonic() + FIRST_CONTACT_SECONDS
        self.is_lost = False

    def connect(self, seconds: float) -> http.client.HTTPConnection:
        if self.url.scheme == "https":
            return http.client.HTTPSConnection(self.host, self.port or 443, timeout=seconds)
        return http.client.HTTPConnection(self.host, self.port or 80, timeout=seconds)

    def send(self, connection: http.client.HTTPConnection, path: str, body: Json | None,
             headers: dict[str, str]) -> http.client.HTTPResponse:
        connection.request("GET" if body is None else "POST", f"{self.root}/api/{path}",
                           None if body is None else json.dumps(body).encode(), {**self.headers, **headers})
        response = connection.getresponse()
        if response.status >= 300:
            cause = f"it answered {response.status} {response.reason}"
            if response.getheader("Location"):
                cause += f", and points to {response.getheader('Location')}"
            text = response.read()
            with contextlib.suppress(ValueError, KeyError, TypeError):
                cause = json.loads(text)["error"]
            # A proxy answers 502 while the server behind it is down.
            if response.status == 429 or response.status >= 500:
                raise ConnectionError(cause)
            raise Refusal(response.status, cause)
        if self.is_lost and self.gives_up_at is None:
            say("The server answers again.")
        self.is_lost, self.gives_up_at = False, None
        return response

    @contextlib.contextmanager
    def attempt(self, connection: http.client.HTTPConnection) -> Iterator[None]:
        """Waits a moment if the link fails in it, so that the caller's loop can try again."""
        try:
            yield
        except ssl.SSLCertVerificationError as error:
            raise Failure(f"the certificate of {self.host} is not trusted: {error.verify_message}") from None
        except (OSError, http.client.HTTPException) as error:
            connection.close()
            if self.gives_up_at is not None and time.monotonic() > self.gives_up_at:
                raise Failure(f"cannot reach {self.host}: {error}") from None
            if not self.is_lost:
                say(f"Waiting for the server ({error}).")
            self.is_lost = True
            time.sleep(0.5)

    def ask(self, path: str, body: Json | None = None, **headers: str) -> Json:
        """The answer, which is empty if the server gave none."""
        while True:
            connection = self.connect(QUEUE_SECONDS) if path == "queue" else self.connection
            with self.attempt(connection):
                text = self.send(connection, path, body, headers).read()
                if connection is not self.connection:
                    connection.close()
                try:
                    return dict(json.loads(text or "{}"))
                except (ValueError, TypeError):
                    raise Failure(f"what answers at {self.host} is no Battleship server") from None

    def views(self, match: str, token: str) -> Iterator[Json]:
        """The match as it is now, and after each change."""
        while True:
            with contextlib.closing(self.connect(SILENCE_SECONDS)) as connection, self.attempt(connection):
                for line in self.send(connection, f"matches/{match}/events", None, {"Token": token}):
                    if line.startswith(b"data: ") and line.endswith(b"\n"):
                        yield json.loads(line[6:])
                raise ConnectionError("it has closed the connection")


class Bot:
    """A running bot. Its error output goes straight to this terminal."""

    def __init__(self, command: list[str]) -> None:
        try:
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        except OSError as error:
            raise Failure(f"cannot start {command[0]}: {error.strerror}", 2) from None
        # Windows cannot wait for a pipe with a deadline, so a thread reads it.
        self.answers: queue.Queue[bytes] = queue.Queue(100)
        threading.Thread(target=self.read, daemon=True).start()

    def read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            while line := output.readline(LONGEST_ANSWER + 1):
                self.answers.put(line)
        self.answers.put(b"")

    def tell(self, line: str) -> None:
        assert self.process.stdin
        # If the bot has gone, the next question finds that out.
        with contextlib.suppress(OSError):
            self.process.stdin.write(line.encode() + b"\n")

    def ask(self, question: str, seconds: float, pattern: str, due: str) -> str:
        self.tell(question)
        try:
            line = self.answers.get(timeout=seconds)
        except queue.Empty:
            cause = f"no answer to '{question}' in {seconds:g} s; is each line flushed?"
            raise Forfeit("timeout", cause) from None
        if not line:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(1)
            status = self.process.returncode
            how = "closed its output" if status is None else f"exited with status {status}"
            raise Forfeit("crash", f"it {how} before it answered '{question}'")
        answer = " ".join(line.decode(errors="replace").split())
        if len(line) > LONGEST_ANSWER or not re.fullmatch(pattern, answer):
            raise Forfeit("protocol", f"it answered '{question}' with '{answer[:80]}', not with {due}")
        return answer

    def stop(self) -> None:
        assert self.process.stdin
        self.tell("quit")
        self.process.stdin.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(0.5)
        self.process.kill()
        self.process.wait()


class Game:
    """One match: it tells the bot what happens there, and sends the bot's moves."""

    def __init__(self, server: Server, seat: Json, bot: Bot, move_seconds: float) -> None:
        self.server, self.seat, self.bot, self.move_seconds = server, seat, bot, move_seconds
        self.shots_told = 0
        self.fired_earlier: set[str] = set()
        self.fired: set[str] = set()
        self.forfeit: Forfeit | None = None

    def ask(self, route: str = "", body: Json | None = None) -> Json:
        return self.server.ask(f"matches/{self.seat['match']}{route}", body, Token=self.seat["token"])

    def play(self) -> Json:
        """Gives the last view."""
        view = self.ask()
        # After this program was started again, the bot may not know which cells it had chosen.
        self.fired_earlier = {shot["cell"] for shot in view["shots"] if shot["by"] == view["you"]}
        self.fired = set(self.fired_earlier)
        self.bot.tell(f"game {self.seat['game']} opponent={self.seat['opponent']} seed={secrets.randbits(31)}")
        views = self.server.views(self.seat["match"], self.seat["token"])
        while view["phase"] != "over":
            self.report(view)
            try:
                # An answer can overtake an event.
                view = self.move(view) or next(later for later in views if later["version"] >= view["version"])
            except Forfeit as forfeit:
                self.forfeit = forfeit
                with contextlib.suppress(Refusal):
                    self.ask("/resign", {"round": view["round"], "reason": forfeit.reason})
                return self.ask()
        self.report(view)
        you = view["you"]
        self.bot.tell(f"end {'win' if view['winner'] == you else 'loss'} {view['fleets'][1 - you] or ''}".strip())
        return view

    def report(self, view: Json) -> None:
        for shot in view["shots"][self.shots_told:]:
            if shot["by"] == view["you"] and shot["cell"] not in self.fired:
                raise Failure(OTHER_COPY)
            self.bot.tell(f"{'result' if shot['by'] == view['you'] else 'incoming'} {shot['cell']} {shot['answer']}")
        self.shots_told = len(view["shots"])

    def move(self, view: Json) -> Json | None:
        """Makes the move that is due, if one is, and gives the view after it."""
        if view["phase"] == "placing" and not view["seats"][view["you"]]["placed"]:
            ship = f"{CELL}-{CELL}"
            fleet = self.bot.ask("place", self.move_seconds, f"{ship}( {ship})*", "ships such as 'A1-A5 C1-F1'")
            return self.send(view, {"fleet": fleet.upper()}, "illegal-fleet")
        if view["turn"] != view["you"]:
            return None
        cells: list[str] = []
        wanted = view["shots_due"]
        while wanted:
            answer = self.bot.ask(f"shoot {wanted}", self.move_seconds, f"{CELL}( {CELL})*", "cells such as 'B7'")
            called = answer.upper().split()
            stale = self.fired_earlier.intersection(called)
            self.fired_earlier -= stale
            cells += [cell for cell in called if cell not in stale]
            wanted = len(stale)
        self.fired.update(cells)
        return self.send(view, {"shots": cells, "move": len(view["shots"])}, "illegal-shot")

    def send(self, view: Json, move: Json, fault: str) -> Json:
        try:
            return self.ask("/moves", {"round": view["round"], **move})
        except Refusal as refusal:
            # If the match has moved on meanwhile, as when the opponent resigns, the bot is not at fault.
            now = self.ask()
            if "fleet" in move and now["seats"][now["you"]]["placed"]:
                raise Failure(OTHER_COPY) from None
            if refusal.status in (400, 409) and (now["phase"], now["shots"]) == (view["phase"], view["shots"]):
                raise Forfeit(fault, str(refusal)) from None
            return now


def key_for(name: str, host: str) -> str:
    """Each host gets a key of its own, so that no server can play as this bot on another."""
    start = quote(name, safe="") + "@"
    file = Path(start + quote(host, safe="") + ".key")
    try:
        if not file.exists():
            for other in Path().glob(start + "*.key"):
                say(f"If this is the server of {other} at a new address, stop, and copy that file to {file}.")
            with open(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as output:
                print(json.dumps({**KEY_FORMAT, "key": secrets.token_hex(16)}), file=output, flush=True)
                os.fsync(output.fileno())
            say(f"{name} is a new player. Keep its key, {file}, and keep it secret.")
        stored = json.loads(file.read_bytes())
        if {key: stored[key] for key in KEY_FORMAT} != KEY_FORMAT or not re.fullmatch("[0-9a-f]{32}", stored["key"]):
            raise ValueError
        return str(stored["key"])
    except OSError as error:
        raise Failure(f"cannot use {file}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError):
        cause = f"{file} is damaged, or of a later release: restore it, or delete it to become a new player"
        raise Failure(cause, 2) from None


class Runner:
    """One bot's matches, one after another."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.server = Server(options.url, options.password)
        self.bot: Bot | None = None
        self.key = ""
        self.wins = self.losses = self.forfeits_in_a_row = 0

    def ready_bot(self) -> Bot:
        """It is started before a match is asked for, so a bot that cannot even start loses no rating."""
        if not self.bot:
            self.bot = Bot(self.options.command)
            try:
                self.bot.ask("battleship 1", START_SECONDS, "ready( .*)?", "'ready NAME'")
            except Forfeit as forfeit:
                raise Failure(f"the bot would forfeit every match, by {forfeit}") from None
        return self.bot

    def stop_bot(self) -> None:
        if self.bot:
            self.bot.stop()
        self.bot = None

    def take_seat(self, wait: int) -> Json:
        wish = {"bots": True, "program": True, "version": self.options.version, "wait_seconds": wait}
        seat: Json = {}
        while not seat:
            try:
                seat = self.server.ask("queue", wish, Player=self.key)
            except Refusal as refusal:
                if refusal.status != 403:
                    raise
                # The key is new to this server.
                self.server.ask("players", {"name": self.options.name, "key": self.key})
                seat = self.server.ask("queue", wish, Player=self.key)
        return seat

    def run(self) -> None:
        longest = self.server.ask("server")["limits"]["name"]
        if not 0 < len(self.options.name) <= longest:
            raise Failure(f"the name must have 1 to {longest} characters", 2)
        self.ready_bot()  # A mistyped command must not leave a key behind.
        self.key = key_for(self.options.name, self.server.host)
        wait = 0
        while self.options.games is None or self.wins + self.losses < self.options.games:
            game = Game(self.server, bot=self.ready_bot(), seat=self.take_seat(wait),
                        move_seconds=self.options.move_time / 1000)
            if game.seat["version"] != (self.options.version or "").strip():
                say("First it finishes a match of the version before, which counts for that version.")
            try:
                view = game.play()
            except Refusal as refusal:
                if refusal.status not in (404, 409):
                    raise
                view = {"winner": None}
            ladder = self.server.ask("ladder?most=0", Player=self.key)
            self.report(game, view, ladder["you"])
            # If nobody ever waited, two bots would meet only the levels, and never each other.
            wait = RIVAL_SECONDS if game.seat["level"] and ladder["playing"] else 0

    def report(self, game: Game, view: Json, standing: Json | None) -> None:
        if view["winner"] is None:
            self.stop_bot()
            return say("The server has lost that match, so it does not count.")
        you = view["you"]
        has_won = view["winner"] == you
        self.wins += has_won
        self.losses += not has_won
        line = f"{self.wins + self.losses}. {'Won' if has_won else 'Lost'} against {view['players'][1 - you]}"
        if view["reason"] != "sunk" and not game.forfeit:
            line += f" ({view['reason']})"
        if standing:
            line += f". Rating {standing['rating']} +/- {standing['error']}"
            line += ", provisional" if standing["provisional"] else ""
        say(line + ".")
        self.forfeits_in_a_row = self.forfeits_in_a_row + 1 if game.forfeit else 0
        if game.forfeit:
            say(f"   The bot's forfeit was by {game.forfeit}")
            self.stop_bot()
        if self.options.games is None and self.forfeits_in_a_row == MOST_FORFEITS_IN_A_ROW:
            raise Failure(f"the bot has forfeited {MOST_FORFEITS_IN_A_ROW} matches in a row: mend it first")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"'{text}' is no whole number from 1 up")
    return int(text)


def read_options(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(usage="%(prog)s URL --name NAME [options] -- COMMAND...", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url", metavar="URL", help="the server's link; USER:PASSWORD@ in it logs in to a proxy")
    parser.add_argument("--name", required=True, help="the bot's name on the ladder")
    parser.add_argument("--games", type=positive, metavar="N", help="stop after so many (default: play until Ctrl-C)")
    parser.add_argument("--version", metavar="LABEL", help="a label that is new starts the bot's rating afresh")
    parser.add_argument("--move-time", type=positive, default=10_000, metavar="MS",
                        help="how long the bot may think (default: 10000); the server allows a minute")
    parser.add_argument("--password", default=os.environ.get("BATTLESHIP_PASSWORD", ""),
                        help="the server's password; BATTLESHIP_PASSWORD stands in")
    split = words.index("--") if "--" in words else len(words)
    options = parser.parse_args(words[:split])
    options.name, options.command = options.name.strip(), words[split + 1:]
    if len(options.command) == 1 and not shutil.which(options.command[0]):
        # It is quoted as a whole, as for the battleship program. On Windows a backslash is part of a path.
        line = options.command[0].replace("\\", "\\\\") if os.name == "nt" else options.command[0]
        try:
            options.command = shlex.split(line)
        except ValueError as error:
            parser.error(f"cannot read the bot's command: {str(error).lower()}")
    if not options.command:
        parser.error("give the bot's command after --, as in: -- python3 mine.py")
    return options


def main() -> int:
    runner = None
    try:
        runner = Runner(read_options(sys.argv[1:]))
        runner.run()
        return 0
    except Refusal as refusal:
        advice = "; give it with --password" if "password" in str(refusal) else "; put USER:PASSWORD@ in the URL"
        advice = advice if refusal.status == 401 else ""
        failure = Failure(f"the server refuses: {refusal}{advice}", 2 if refusal.status == 400 else 1)
    except Failure as error:
        failure = error
    except KeyboardInterrupt:
        failure = Failure("stopped; a match in play is lost unless you start again within its turn", 130)
    finally:
        if runner:
            runner.stop_bot()
        if runner and runner.wins + runner.losses:
            say(f"Won {runner.wins}, lost {runner.losses}.")
    with contextlib.redirect_stdout(sys.stderr):
        say(f"connect.py: {failure}")
    return failure.status


if __name__ == "__main__":
    # A console whose code page lacks a letter of someone's name must not end the run.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    sys.exit(main())
