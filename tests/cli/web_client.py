"""A program's side of the web routes, over real sockets."""

import http.client
import json
import re
import shutil
import subprocess

from harness import PATIENCE, ProgramTest

SMALL = "classic,rows=3,columns=3,fleet=2+1"
FLEETS = ["A1-A2 C3-C3", "B1-C1 A3-A3"]
WINNING = ["B1", "C1", "A3"]


def win(ann, bob):
    """Ann, who begins, sinks Bob's fleet."""
    for hers, his in zip(WINNING, ["B2", "B3", None]):
        view = ann.fire(hers)
        if his:
            bob.fire(his)
    return view


def zero(file):
    """As a power cut can leave a file: of its full size, with nothing in it."""
    file.write_bytes(bytes(file.stat().st_size))


class Events:
    """A stream of server-sent events."""

    def __init__(self, response):
        self.response = response

    def next(self):
        """The next event's data, or None at the end of the stream."""
        while line := self.response.readline():
            if line.startswith(b"data: "):
                return json.loads(line[6:])
        return None

    def until(self, condition):
        while not condition(view := self.next()):
            pass
        return view


class Client:
    def __init__(self, test, port, headers=None):
        self.test, self.port, self.headers = test, port, headers or {}

    def holding(self, **headers):
        return Client(self.test, self.port, self.headers | headers)

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def open(self, method, path, body=None):
        connection = self.connect()
        self.test.addCleanup(connection.close)
        connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, self.headers)
        response = connection.getresponse()
        self.test.addCleanup(response.close)
        if response.getheader("Content-Type") != "text/event-stream":
            response.body = response.read()
            connection.close()
        return response

    def ask(self, method, path, body, status):
        response = self.open(method, "/api/" + path, body)
        self.test.assertEqual(response.status, status, f"{path} {body}: {response.body}")
        answer = json.loads(response.body)
        return answer if status < 400 else answer["error"]

    def get(self, path, status=200):
        return self.ask("GET", path, None, status)

    def post(self, path, status=200, **body):
        return self.ask("POST", path, body, status)

    def create(self, rules=SMALL, name="Ann", **body):
        made = self.post("matches", 201, rules=rules, name=name, **body)
        return Place(self, "matches/" + made["match"], made["token"])

    def battle(self, rules=SMALL, fleets=FLEETS, **body):
        """Two seats, with both fleets placed."""
        first = self.create(rules, **body)
        seats = first, first.join()
        for seat, fleet in zip(seats, fleets):
            seat.post("moves", fleet=fleet)
        return seats


class Place:
    """A match or an evening, as one token or a spectator sees it."""

    def __init__(self, server, path, token=None):
        self.server, self.path, self.token = server, path, token

    @property
    def client(self):
        return self.server.holding(Authorization="Bearer " + self.token) if self.token else self.server

    def held_by(self, token):
        return Place(self.server, self.path, token)

    def join(self, name="Bob", **body):
        return self.held_by(self.held_by(None).post("seats", 201, name=name, **body)["token"])

    def get(self, route="", status=200):
        return self.client.get(self.path + ("/" + route if route else ""), status)

    def post(self, route, status=200, **body):
        return self.client.post(f"{self.path}/{route}", status, **body)

    def fire(self, *cells, status=200, **body):
        return self.post("moves", status, shots=cells, **body)

    def events(self):
        response = self.client.open("GET", f"/api/{self.path}/events")
        self.server.test.assertEqual(response.status, 200)
        return Events(response)

    def log(self, query=""):
        response = self.client.open("GET", f"/api/{self.path}/log{query}")
        self.server.test.assertEqual(response.status, 200, response.body)
        return response.body

    def move(self, view):
        """Makes this seat's move, if it has one in the view."""
        if view["phase"] == "placing" and not view["seats"][view["you"]]["placed"]:
            self.post("moves", fleet=self.server.post("fleets", rules=view["rules"])["fleet"])
        elif view["turn"] == view["you"]:
            shot = {shot["cell"] for shot in view["shots"] if shot["by"] == view["you"]}
            rows, columns = view["setup"]["rows"], view["setup"]["columns"]
            cells = [f"{chr(65 + row)}{column + 1}" for row in range(rows) for column in range(columns)]
            self.fire(*[cell for cell in cells if cell not in shot][:view["shots_due"]])

    def play_out(self):
        """Against an opponent who moves by itself."""
        events = self.events()
        while (view := self.get())["phase"] != "over":
            self.move(view)
            events.until(lambda event: event["version"] > view["version"])
        return view


class WebTest(ProgramTest):
    @property
    def data(self):
        return self.folder / "data" / "battleship"

    def port_after(self, process, words):
        while line := process.stderr.readline():
            if found := re.fullmatch(words + r"127\.0\.0\.1:(\d+)/?\n", line):
                return int(found[1])
        self.fail(f"it ended with no line '{words}'")

    def serve(self, *args, port=0, **options):
        self.process = self.start("serve", "--bind", "127.0.0.1", "--port", port, *args, **options)
        return Client(self, self.port_after(self.process, "web on http://"))

    def crash(self):
        """Kills it and waits for its end, since a dying server can still write to its files."""
        self.process.kill()
        self.process.wait()

    def restart(self, server, *args):
        """Kills it. The clients that there are go on to the new one."""
        self.crash()
        server.port = self.serve(*args).port

    def scanned(self, rows, margin=0):
        """What zbar reads in a picture of a QR code, whose dark modules are true."""
        if not shutil.which("zbarimg"):
            self.skipTest("zbarimg is not installed, so no QR code is scanned")
        rows = [[False] * margin + row + [False] * margin for row in rows]
        blank = [[False] * len(rows[0])] * margin
        lines = [bytes(255 * (not dark) for dark in row for _ in range(4)) for row in blank + rows + blank]
        picture = self.folder / "code.pgm"
        picture.write_bytes(b"P5 %d %d 255\n" % (len(lines[0]), 4 * len(lines)) + b"".join(4 * line for line in lines))
        return subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", picture], capture_output=True,
                              text=True).stdout.strip()

    def verified(self, log):
        (self.folder / "downloaded.jsonl").write_bytes(log)
        verdict = self.run_json("replay", "downloaded.jsonl", "--verify")
        self.assertTrue(verdict["verified"] and verdict["finished"], verdict)
        return verdict
