"""What the web server refuses, and that a crowd keeps no player out."""

import resource
import socket
import unittest
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

from harness import PATIENCE
from web_client import SMALL, Place, WebTest


class Guards(WebTest):
    def connect(self, server, sent=b""):
        link = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
        self.addCleanup(link.close)
        link.sendall(sent)
        return link

    def test_foreign_hosts_and_origins(self):
        server = self.serve("--allow-host", "Club.example")
        own = f"127.0.0.1:{server.port}"
        for headers in [{"Host": "evil.example"}, {"Host": "127.0.0.1.evil.example"}, {"Host": "localhost:x"},
                        {"Host": "evil.example", "Origin": "http://evil.example"}, {"Origin": "null"},
                        {"Origin": "http://127.0.0.1:1"}, {"Origin": f"http://{own}.evil.example"},
                        {"Sec-Fetch-Site": "cross-site"}]:
            with self.subTest(headers):
                server.holding(**headers).post("matches", 403, rules=SMALL, name="Eve")
                server.holding(**headers).get("matches", 403)
        self.assertEqual(server.get("matches")["matches"], [])
        for host in own, "localhost", "[::1]:80", "club.example:7421", socket.gethostname():
            server.holding(Host=host, Origin="http://" + host).create()

    def test_the_page_has_a_strict_policy(self):
        server = self.serve()
        for path in "/", "/m/0123456789ab", "/stats", "/api/matches", "/nothing":
            response = server.open("GET", path)
            self.assertIn("default-src 'none'", response.getheader("Content-Security-Policy"))
            self.assertNotIn("unsafe", response.getheader("Content-Security-Policy"))
            self.assertEqual(response.getheader("X-Content-Type-Options"), "nosniff")
        for path in "/", "/stats":
            self.assertIn("text/html", server.open("GET", path).getheader("Content-Type"))
        for path in "/../../etc/passwd", "/api/matches/..%2f..%2fx", "/api/matches/x/y/z", "/api/":
            self.assertEqual(server.open("GET", path).status, 404)
        self.assertEqual(server.open("DELETE", "/api/matches").status, 405)

    def test_the_password(self):
        server = self.serve("--password", "sésame 1")
        self.assertTrue(server.get("server")["password"])
        self.assertEqual(server.open("GET", "/").status, 200)
        member = server.holding(Password=quote("sésame 1"))
        seat = member.create()
        for stranger in server, server.holding(Password="sesame"), server.holding(Authorization="Bearer " + "0" * 32):
            stranger.get("matches", 401)
            stranger.get("stats?name=Ann", 401)
            stranger.post("matches", 401, name="Eve")
            for route in "", "events", "log":
                Place(stranger, seat.path).get(route, 401)
            Place(stranger, seat.path).post("seats", 401, name="Eve")
        guesses = [server.holding(Password=str(n)).open("GET", "/api/matches").status for n in range(300)]
        self.assertEqual(set(guesses), {401, 429})
        self.assertEqual(Place(server, seat.path, seat.token).get()["you"], 0)

    def test_bad_bodies(self):
        server = self.serve()
        for body, cause in [("{", "line 1"), ("[]", "object"), ("[" * 5000, "nested"), (b"\xff", "JSON"),
                            ({"name": 7}, "the name must be text"), ({"name": " "}, "1 to 24"),
                            ({"name": "x" * 25}, "1 to 24"), ({"name": "\u200b"}, "1 to 24"),
                            ({"name": "\u3164"}, "1 to 24"),
                            ({}, "the name must be given"),
                            ({"name": "A", "rules": "classic,rows=99"}, "rows"),
                            ({"name": "A", "rules": "classic,rows=2,columns=2"}, "fit"),
                            ({"name": "A", "turn_seconds": -1}, "whole number"),
                            ({"name": "A", "token": "short"}, "32 hex")]:
            self.assertIn(cause, server.ask("POST", "matches", body, 400))
        for opponent in "x=touch ran", "touch ran", "/bin/sh", "density/x=touch ran", "":
            self.assertIn("level or a strategy", server.post("matches", 400, name="A", opponent=opponent))
        self.assertEqual(server.get("matches")["matches"], [])
        self.assertFalse((self.folder / "ran").exists())
        self.assertEqual(server.create(name='<i>"\x1b[2J\u202eÅ').get()["players"], ['<i>"?[2J?Å'])

    def test_large_bodies(self):
        server = self.serve()
        self.assertIn("at most 16384", server.ask("POST", "matches", "x" * 5_000_000, 413))
        self.assertIn("at most 16384", server.ask("POST", "matches", iter([b"x" * 9000] * 3), 413))
        link = self.connect(server, b"POST /api/matches HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999\r\n\r\n")
        self.assertIn(b" 413 ", link.recv(100))

    def test_chat_has_limits(self):
        ann, _ = self.serve().battle()
        self.assertIn("1 to 120", ann.post("chat", 400, text="x" * 121))
        said = [ann.client.open("POST", f"/api/{ann.path}/chat", {"text": "hi"}).status for _ in range(200)]
        self.assertEqual((said[:20], set(said)), ([200] * 20, {200, 429}))
        self.assertEqual(ann.held_by(None).get()["chat"], [])
        ann.fire("A1")

    def test_an_invitation(self):
        server = self.serve()
        path = "/m/" + server.create().path[8:]
        invitation = server.get("invitation?path=" + path)
        self.assertEqual(invitation["link"], f"http://127.0.0.1:{server.port}{path}")
        self.assertEqual(self.scanned([[module == "1" for module in row] for row in invitation["qr"]], margin=4),
                         invitation["link"])
        self.assertEqual(server.holding(Host="10.1.2.3:80").get("invitation?path=/")["link"], "http://10.1.2.3:80/")
        server.get("invitation?path=//evil.example", 400)

    def test_one_address_holds_500_streams(self):
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 2048)), hard))
        server = self.serve()
        ann, _ = server.battle()
        streams = [ann.held_by(None).events() for _ in range(500)]
        ann.fire("A1")
        self.assertEqual({(len(events.next()["shots"]), len(events.next()["shots"])) for events in streams}, {(0, 1)})

    def test_a_crowd_keeps_no_player_out(self):
        # So few descriptors leave room for 81 connections, of which spectators' streams may take 40.
        server = self.serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (200, 200)))
        ann, bob = server.battle()
        spectators = [server.open("GET", f"/api/{ann.path}/events") for _ in range(50)]
        self.assertEqual([response.status for response in spectators], [200] * 40 + [429] * 10)
        for sent in [b"", b"GET /api/ma", b"POST /api/matches HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"] * 100:
            self.connect(server, sent)
        events = bob.events()
        ann.fire("A1")
        events.until(lambda view: view["shots"])

    def test_a_seat_keeps_its_newest_streams(self):
        ann, _ = self.serve().battle()
        streams = [ann.events() for _ in range(9)]
        ann.fire("A1")
        self.assertEqual([(events.next(), events.next())[1] is not None for events in streams], [False] + [True] * 8)

    def test_many_create_at_once(self):
        server = self.serve()
        with ThreadPoolExecutor(8) as pool:
            seats = list(pool.map(lambda _: server.create(), range(200)))
        self.assertEqual(len({seat.token for seat in seats}), 200)
        self.assertEqual(len(server.get("matches")["matches"]), 200)

    def test_the_command(self):
        server = self.serve()
        self.assertIn(f"http://127.0.0.1:{server.port}/", self.process.stdout.readline())
        taken = self.run_program("serve", "--bind", "127.0.0.1", "--port", server.port, status=1)
        self.assertIn("in use", taken.stderr)
        self.run_program("serve", "--bind", "127.0.0.1", "--port", "65536", status=2)
        server.create().events()
        self.process.terminate()
        self.assertEqual(self.process.wait(PATIENCE), 0)


if __name__ == "__main__":
    unittest.main()
