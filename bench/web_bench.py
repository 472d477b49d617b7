#!/usr/bin/env python3
"""Times how long a move takes to reach the other seat, on a busy `battleship serve` held to one core.

    bench/web_bench.py build/battleship

Every seat and spectator has an event stream over loopback TCP, and every seat a connection for its moves. The time runs
from just before a move is sent until the other seat has read its whole event, so it includes this script's own delays.
"""

import argparse
import gc
import heapq
import http.client
import json
import os
import random
import re
import resource
import select
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Optional

FLEET = "A1-A5 A7-A10 C1-C4 C6-C8 E1-E3 E5-E7 G1-G2 G4-G5 G7-G8 I1-I2"
CELLS = [f"{row}{column}" for row in "ABCDEFGHIJ" for column in range(1, 11)]
# With this cell left to the last, no match ends before its 199th move.
LAST = "A1"
LOBBY_SECONDS = 2
CHUNK_HEAD = re.compile(rb"\r\n[0-9A-Fa-f]+\r\n")


def answer(connection: http.client.HTTPConnection) -> Any:
    response = connection.getresponse()
    assert response.status < 300, response.read()
    return json.loads(response.read())


def post(connection: http.client.HTTPConnection, path: str, body: dict[str, Any], **headers: str) -> Any:
    connection.request("POST", path, json.dumps(body), headers)
    return answer(connection)


def open_match(port: int, is_rated: bool) -> tuple[str, list[str]]:
    """Its path, and the tokens of seats 0 and 1, whose fleets are placed."""
    first, second = (http.client.HTTPConnection("127.0.0.1", port) for _ in range(2))
    if is_rated:
        keys = [post(first, "/api/players", {"name": name})["key"] for name in ("Ann", "Bob")]
        first.request("POST", "/api/queue", "{}", {"Player": keys[0]})
        seats = [post(second, "/api/queue", {}, Player=keys[1]), answer(first)]
        path = "/api/matches/" + seats[0]["match"]
    else:
        seats = [post(first, "/api/matches", {"rules": "german", "name": "Ann"})]
        path = "/api/matches/" + seats[0]["match"]
        seats.append(post(first, path + "/seats", {"name": "Bob"}))
    tokens = {}
    for seat in seats:
        view = post(first, path + "/moves", {"fleet": FLEET}, Authorization="Bearer " + seat["token"])
        tokens[view["you"]] = seat["token"]
    return path, [tokens[0], tokens[1]]


class Match:
    def __init__(self, port: int, is_rated: bool, shuffler: random.Random) -> None:
        self.path, self.tokens = open_match(port, is_rated)
        self.cells = shuffler.sample([cell for cell in CELLS if cell != LAST], 99)
        self.moves = 0
        self.sent_at: Optional[float] = None
        self.links: list[socket.socket] = []

    def request(self, method: str, route: str, seat: Optional[int], body: str = "") -> bytes:
        token = "" if seat is None else f"Authorization: Bearer {self.tokens[seat]}\r\n"
        return (f"{method} {self.path}/{route} HTTP/1.1\r\nHost: 127.0.0.1\r\n{token}"
                f"Content-Length: {len(body)}\r\n\r\n{body}").encode()

    def next_move(self) -> bytes:
        body = json.dumps({"shots": [self.cells[self.moves // 2]]})
        self.moves += 1
        return self.request("POST", "moves", (self.moves - 1) % 2, body)

    def fire(self) -> None:
        seat = self.moves % 2
        request = self.next_move()
        self.sent_at = time.perf_counter()
        self.links[seat].sendall(request)


def play_openings(port: int, lengths: dict[Match, int]) -> None:
    """Plays so many moves of each match, so that views are as long as in the midst of real play."""
    links = [socket.create_connection(("127.0.0.1", port)) for _ in range(64)]
    # Each match's moves are spread over the passes, so that no clock runs out.
    passes = max(lengths.values())
    for done in range(1, passes + 1):
        due = [match for match, length in lengths.items() if match.moves < done * length / passes]
        for start in range(0, len(due), len(links)):
            batch = list(zip(links, due[start:]))
            for link, match in batch:
                link.sendall(match.next_move())
            for link, _ in batch:
                head, _, body = link.recv(1 << 16).partition(b"\r\n\r\n")
                assert head.startswith(b"HTTP/1.1 200"), body
                if missing := int(re.findall(rb"Content-Length: (\d+)", head)[0]) - len(body):
                    link.recv(missing, socket.MSG_WAITALL)


class Crowd:
    def __init__(self, port: int, matches: list[Match], spectators: int, lobbies: int) -> None:
        self.port = port
        self.poller = select.epoll()
        self.links: dict[int, socket.socket] = {}
        self.seats: dict[int, tuple[Match, int, bytearray]] = {}
        for match in matches:
            for seat in 0, 1:
                match.links.append(self.connect(b""))
                self.seats[self.connect(match.request("GET", "events", seat)).fileno()] = match, seat, bytearray()
        for number in range(spectators):
            self.connect(matches[number % len(matches)].request("GET", "events", None))
        self.lobbies = [self.connect(b"") for _ in range(lobbies)]
        self.next_listing = 0.0

    def ask_for_listing(self, now: float) -> None:
        """The lobbies take turns."""
        if self.lobbies and now >= self.next_listing:
            self.next_listing = now + LOBBY_SECONDS / len(self.lobbies)
            self.lobbies.append(self.lobbies.pop(0))
            self.lobbies[0].sendall(b"GET /api/matches HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")

    def connect(self, request: bytes) -> socket.socket:
        link = socket.create_connection(("127.0.0.1", self.port))
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if request:
            link.sendall(request)
            assert b" 200 " in link.recv(100, socket.MSG_PEEK)
        self.links[link.fileno()] = link
        self.poller.register(link, select.EPOLLIN)
        return link

    def arrivals(self, patience: float) -> list[tuple[Match, float]]:
        """The matches whose last move has now reached the other seat, and how long it took."""
        arrived = []
        for descriptor, _ in self.poller.poll(max(patience, 0)):
            data = self.links[descriptor].recv(1 << 16)
            assert data, "the server closed a connection"
            if descriptor not in self.seats:
                continue
            match, seat, unread = self.seats[descriptor]
            *events, unread[:] = CHUNK_HEAD.sub(b"", unread + data).split(b"\n\n")
            if match.sent_at and seat == match.moves % 2 and events and events[-1].count(b'"cell"') == match.moves:
                arrived.append((match, time.perf_counter() - match.sent_at))
                match.sent_at = None
        return arrived


def play(crowd: Crowd, matches: list[Match], pace: float, seconds: float, shuffler: random.Random) -> list[float]:
    # This script's own pauses to collect garbage would count as the server's.
    gc.disable()
    start = time.perf_counter()
    due = sorted((start + shuffler.triangular(0, 2 * pace, 0), id(match), match) for match in matches)
    delays = []
    while (now := time.perf_counter()) < start + seconds:
        crowd.ask_for_listing(now)
        while due and due[0][0] <= now:
            heapq.heappop(due)[2].fire()
        for match, delay in crowd.arrivals(min(due[0][0] - now, 0.1) if due else 0.1):
            delays.append(delay)
            if match.moves < 198:
                heapq.heappush(due, (time.perf_counter() + shuffler.uniform(0, 2 * pace), id(match), match))
    return sorted(delays)


def cpu_seconds(process: int) -> float:
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{process}/task").glob("*/schedstat")) / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--spectators", type=int, default=500)
    parser.add_argument("--lobbies", type=int, default=10, help="browsers that keep asking for the list of matches")
    parser.add_argument("--rated", action="store_true", help="play the ladder's matches, which have a clock")
    parser.add_argument("--opening", type=int, default=140, help="the most moves of a match before the timing")
    parser.add_argument("--pace", type=float, default=2, help="the mean time that a player thinks, in seconds")
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    *others, core = sorted(os.sched_getaffinity(0))
    shuffler = random.Random(1)

    with tempfile.TemporaryDirectory() as data, subprocess.Popen(
            [options.program, "serve", "--bind", "127.0.0.1", "--port", "0", "--json"], stdout=subprocess.PIPE,
            env=dict(os.environ, XDG_DATA_HOME=data), preexec_fn=lambda: os.sched_setaffinity(0, {core})) as server:
        try:
            os.sched_setaffinity(0, others or {core})
            assert server.stdout
            port = int(json.loads(server.stdout.readline())["link"].split(":")[2].rstrip("/"))
            matches = [Match(port, options.rated, shuffler) for _ in range(options.matches)]
            play_openings(port, {match: shuffler.randint(5, options.opening) for match in matches})
            crowd = Crowd(port, matches, options.spectators, options.lobbies)
            before = cpu_seconds(server.pid)
            delays = play(crowd, matches, options.pace, options.seconds, shuffler)
            used = cpu_seconds(server.pid) - before
            peak, = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
        finally:
            server.kill()
    print(f"{options.matches} matches, {options.spectators} spectators, {len(delays)} moves in {options.seconds:g} s")
    for name, share in ("median", 0.5), ("99th percentile", 0.99), ("longest", 1):
        print(f"{name:18}{1000 * delays[round(share * (len(delays) - 1))]:8.2f} ms")
    print(f"{'CPU for a move':18}{1000 * used / len(delays):8.2f} ms\n{'peak memory':18}{int(peak) / 1024:8.0f} MB")


if __name__ == "__main__":
    main()
