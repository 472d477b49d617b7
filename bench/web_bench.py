#!/usr/bin/env python3
"""Times how long a move takes to reach the other seat, on a busy `battleship serve` held to one core.

    bench/web_bench.py build/battleship

Every seat and spectator has an event stream over loopback TCP, and every seat a connection for its moves. The time runs
from just before a move is sent until the other seat has read its whole event, so it includes this script's own delays.
"""

import argparse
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
CHUNK_HEAD = re.compile(rb"\r\n[0-9A-Fa-f]+\r\n")


def post(connection: http.client.HTTPConnection, path: str, body: dict[str, Any], token: str = "") -> Any:
    connection.request("POST", path, json.dumps(body), {"Authorization": f"Bearer {token}"} if token else {})
    response = connection.getresponse()
    assert response.status < 300, response.read()
    return json.loads(response.read())


class Match:
    def __init__(self, setup: http.client.HTTPConnection, shuffler: random.Random, moves: int) -> None:
        """Plays so many moves at once, so that views are as long as in the midst of real play."""
        made = post(setup, "/api/matches", {"rules": "german", "name": "Ann"})
        self.path = "/api/matches/" + made["match"]
        self.tokens = [made["token"], post(setup, self.path + "/seats", {"name": "Bob"})["token"]]
        self.cells = shuffler.sample([cell for cell in CELLS if cell != LAST], 99)
        for token in self.tokens:
            post(setup, self.path + "/moves", {"fleet": FLEET}, token)
        for move in range(moves):
            post(setup, self.path + "/moves", {"shots": [self.cells[move // 2]]}, self.tokens[move % 2])
        self.moves = moves
        self.sent_at: Optional[float] = None
        self.links: list[socket.socket] = []

    def request(self, method: str, route: str, seat: Optional[int], body: str = "") -> bytes:
        token = "" if seat is None else f"Authorization: Bearer {self.tokens[seat]}\r\n"
        return (f"{method} {self.path}/{route} HTTP/1.1\r\nHost: 127.0.0.1\r\n{token}"
                f"Content-Length: {len(body)}\r\n\r\n{body}").encode()

    def fire(self) -> None:
        seat = self.moves % 2
        request = self.request("POST", "moves", seat, json.dumps({"shots": [self.cells[self.moves // 2]]}))
        self.moves += 1
        self.sent_at = time.perf_counter()
        self.links[seat].sendall(request)


class Crowd:
    def __init__(self, port: int, matches: list[Match], spectators: int) -> None:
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
    start = time.perf_counter()
    due = sorted((start + shuffler.uniform(0, pace), id(match), match) for match in matches)
    delays = []
    while (now := time.perf_counter()) < start + seconds:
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
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--spectators", type=int, default=500)
    parser.add_argument("--pace", type=float, default=1, help="the mean time that a player thinks, in seconds")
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
            setup = http.client.HTTPConnection("127.0.0.1", port)
            matches = [Match(setup, shuffler, shuffler.randrange(140)) for _ in range(options.matches)]
            crowd = Crowd(port, matches, options.spectators)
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
