"""`--public-url`, alone and behind real nginx and Caddy."""

import base64
import json
import re
import subprocess
import sys
import unittest

from harness import PATIENCE, ROOT, wait_for
from proxies import NGINX_LOGIN, ProxyTest, Visitor, manual_block
from web_client import FLEETS, SMALL, Client, Place, WebTest, win

URL = "https://games.example.org:8443/club/ships"
PAGES = ["", "/", "/m/5bb103f5cf27", "/e/5bb103f5cf27", "/e/5bb103f5cf27/projector", "/solver", "/stats", "/stats/",
         "/daily", "/ladder", "/ladder/5bb103f5cf27"]


class Proxies(ProxyTest):
    def play(self, **headers):
        """A whole match, with the page's files and the links, as a browser's requests would come."""
        visitor = Visitor(self, headers={"Origin": self.origin} | headers)
        page = visitor.open("GET", "/").body
        for path in PAGES:
            response = visitor.open("GET", path)
            if response.status == 301:
                self.assertEqual((path, response.getheader("Location")), ("", self.origin + self.path + "/"))
            else:
                self.assertEqual((response.status, response.body), (200, page), path)
        files = re.findall(r'(?:src|href)="(/[^"]*)"', page.decode())
        self.assertGreater(len(files), 10)
        for file in files:
            self.assertTrue(file.startswith(self.path + "/"), file)
            self.assertEqual(visitor.open("GET", file.removeprefix(self.path)).status, 200, file)

        ann, bob = visitor.battle()
        events = bob.events()
        # Each event is awaited before anything follows it, so one that a buffer held would never come.
        self.assertEqual(events.next()["you"], 1)
        ann.post("chat", text="hello")
        events.until(lambda view: view["chat"])
        win(ann, bob)
        self.assertEqual(events.until(lambda view: view["phase"] == "over")["winner"], 0)
        self.verified(bob.log())
        self.assertIsNone(bob.held_by(None).get()["you"])
        match = "/m/" + ann.path.split("/")[1]
        self.assertEqual(visitor.get("invitation?path=" + match)["link"], self.origin + self.path + match)
        visitor.holding(Origin="https://other.example.org").post("matches", 403, name="Eve")
        self.assertEqual(self.local.get(ann.path)["phase"], "over")

        key = visitor.post("players", 201, name="Cleo")["key"]
        self.assertEqual(visitor.holding(Player=key).open("POST", "/api/queue", {"wait_seconds": 0}).status, 204)
        waiting = visitor.connect()
        waiting.request("POST", self.path + "/api/queue", "{}", visitor.headers | {"Player": key})
        wait_for(lambda: self.local.get("ladder")["waiting"], "the request in the queue")
        waiting.close()
        wait_for(lambda: not self.local.get("ladder")["waiting"], "the queue to see the caller go")

    def guess(self, source, number):
        """The status of a wrong password from someone who claims a new address each time."""
        headers = {"Password": "wrong", "X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
        return Visitor(self, source, headers).open("GET", "/api/matches").status

    def use_up_guesses(self):
        self.assertIn(429, (self.guess("127.0.0.2", number) for number in range(300)))

    def assert_limits_are_each_visitors(self):
        self.use_up_guesses()
        self.assertEqual({self.guess("127.0.0.3", number) for number in range(20)}, {401})

    def test_nginx_as_the_manual_has_it(self):
        self.serve_under("/battleship", "--password", "sesame")
        self.local.headers["Password"] = "sesame"
        self.nginx(manual_block("proxy_pass"))
        self.play(Password="sesame")
        self.assert_limits_are_each_visitors()

    def test_a_stock_nginx_that_strips_the_path_lets_nobody_choose_an_address(self):
        self.serve_under("/club/ships", "--password", "sesame")
        self.local.headers["Password"] = "sesame"
        self.nginx("location /club/ships { proxy_pass http://127.0.0.1:7421/; }")
        self.play(Password="sesame")
        self.use_up_guesses()
        self.crash()
        self.assertEqual(self.process.stderr.read().count("does not set X-Forwarded-For"), 1)

    def test_nginx_with_a_login(self):
        self.serve_under("/ships", "--ladder-rules", SMALL)
        self.nginx("location / { proxy_pass http://127.0.0.1:7421; " + NGINX_LOGIN + " }")
        self.assertEqual(Visitor(self).open("GET", "/").status, 401)
        login = {"Authorization": "Basic " + base64.b64encode(b"club:sesame").decode()}
        self.play(**login)
        (self.folder / "connect.py").write_bytes(Visitor(self, headers=login).open("GET", "/connect.py").body)
        url = self.origin.replace("//", "//club:sesame@") + self.path
        subprocess.run([sys.executable, "connect.py", url, "--name", "Kraken", "--games", "1", "--", self.program,
                        "bot", "dfs"], cwd=self.folder, env=self.env | {"SSL_CERT_FILE": "certificate.pem"},
                       check=True, stdout=subprocess.DEVNULL, timeout=PATIENCE)
        self.assertIn(("Kraken", 1), [(row["name"], row["games"]) for row in self.local.get("ladder")["players"]])

    def test_caddy_as_the_manual_has_it(self):
        self.serve_under("/battleship", "--password", "sesame")
        self.local.headers["Password"] = "sesame"
        self.caddy(manual_block("@game"))
        self.play(Password="sesame")
        self.assert_limits_are_each_visitors()

    def test_caddy_at_the_root(self):
        self.serve_under("")
        self.caddy(manual_block("games.example.org {"))
        self.play()


class Options(WebTest):
    def test_links_and_names(self):
        server = self.serve("--public-url", URL + "/", "--json")
        self.assertEqual(json.loads(self.process.stdout.readline()), {"link": URL + "/"})
        key = server.post("players", 201, name="Ann")["key"]
        handover = server.holding(Player=key).get("handover")
        self.assertEqual(handover["link"], f"{URL}/#player={key}")
        public, local = "games.example.org:8443", f"127.0.0.1:{server.port}"
        for host, origin, status in [(public, "https://" + public, 200), (local, "https://" + public, 200),
                                     ("games.example.org", "https://" + public, 200), (local, "http://" + local, 200),
                                     (public, "http://" + public, 403), (local, "https://games.example.org", 403),
                                     ("other.example.org", "https://" + public, 403)]:
            server.holding(Host=host, Origin=origin).post("rules", status, rules=SMALL)
        embedded = server.holding(**{"Sec-Fetch-Site": "cross-site"})
        self.assertEqual(embedded.open("GET", "/club/ships/api/server").status, 403)
        self.assertEqual(self.scanned([[bit == "1" for bit in row] for row in handover["qr"]], 4), handover["link"])

    def test_connect_py_is_a_download_that_needs_no_password(self):
        response = self.serve("--password", "sesame").open("GET", "/connect.py")
        self.assertEqual(response.body, (ROOT / "examples/connect.py").read_bytes())
        self.assertEqual([response.getheader(name) for name in ("Content-Type", "Content-Disposition")],
                         ["text/x-python", "attachment; filename=connect.py"])

    def test_forwarded_addresses_count_only_from_a_trusted_proxy(self):
        for args, is_believed in [([], False), (["--public-url", URL], True), (["--trusted-proxy", "127.0.0.1"], True),
                                  (["--public-url", URL, "--trusted-proxy", "none"], False),
                                  (["--public-url", URL, "--trusted-proxy", "10.0.0.0/8, ::1"], False)]:
            port = self.serve("--password", "sesame", *args).port
            guessers = (Client(self, port, {"Password": "no", "X-Forwarded-For": f"10.0.0.{n}"}) for n in range(250))
            statuses = (guesser.open("GET", "/api/matches").status for guesser in guessers)
            self.assertEqual(429 not in statuses, is_believed, args)
            self.crash()

    def test_a_bad_url_is_refused_with_its_cause(self):
        causes = {"": "begin with https", "example.org": "begin with https", "ftp://example.org": "begin with https",
                  "https:///ships": "no host", "https://ada@example.org": "user", "https://example.org:0": "port",
                  "https://example.org:65536/": "port", "https://example.org/?a": "query",
                  "https://example.org#a": "query", "https://example.org/" + "a" * 200: "at most 200",
                  "https://bücher.example.org": "xn--", "https://[example]": "IPv6", "https://192.0.2.256": "IPv4",
                  "https://example.org/a/../b": r"'\.\.'", "https://example.org//": "empty",
                  'https://example.org/a"b': "a path has only", "https://example.org/a%2Fb": "a path has only",
                  "https://example.org/ladder": "itself uses /ladder"}
        serve = "serve", "--bind", "127.0.0.1", "--port", 0
        for url, cause in causes.items():
            self.assertRegex(self.run_program(*serve, "--public-url", url, status=2).stderr, "--public-url.*" + cause)
        for proxy in "proxy.example.org", "10.0.0.0/33", "10.0.0.0/0", "10.0.0.1,":
            self.assertIn("--trusted-proxy", self.run_program(*serve, "--trusted-proxy", proxy, status=2).stderr)

    def test_a_host_keeps_its_url_and_names_when_it_resumes(self):
        self.process = self.start("host", "--web", "--bind", "127.0.0.1", "--port", 0, "--web-port", 0, "--plain",
                                  "--rules", SMALL, "--log", "host.jsonl", "--public-url", URL,
                                  "--allow-host", "den.example.org")
        server = Client(self, self.port_after(self.process, "web on http://"), {"Host": "den.example.org"})
        shown = next(line for line in self.process.stdout if "browser" in line)
        self.assertEqual(shown, f"In a browser, open {URL}/\n")
        bob = Place(server, "matches/" + server.get("server")["hosted"]).join()
        bob.post("moves", fleet=FLEETS[1])
        self.crash()
        self.process = self.start("resume", "host.jsonl", "--plain")
        self.port_after(self.process, "web on http://")
        server.headers["Origin"] = "https://games.example.org:8443"
        bob.post("chat", text="back")
        self.assertEqual(server.get("invitation?path=/")["link"], URL + "/")
        self.assertEqual(server.open("GET", "/club/ships/main.js").status, 200)


if __name__ == "__main__":
    unittest.main()
