"""`host --web`: a terminal or a bot against whoever comes first."""

import json
import signal
import unittest

from harness import PATIENCE, PROGRAM, wait_for
from web_client import FLEETS, SMALL, Client, Place, WebTest


class Host(WebTest):
    def host(self, *args, **headers):
        self.process = self.start("host", "--web", "--bind", "127.0.0.1", "--port", 0, "--web-port", 0,
                                  "--rules", SMALL, "--name", "Ann", "--log", "host.jsonl", *args)
        self.game_port = self.port_after(self.process, "listening on ")
        server = Client(self, self.port_after(self.process, "web on http://"), headers)
        match, = server.get("matches")["matches"]
        self.assertEqual((match["phase"], match["players"]), ("waiting", ["Ann"]))
        return Place(server, "matches/" + match["match"])

    def join(self, status):
        return self.run_program("join", f"127.0.0.1:{self.game_port}", "--bot", "density", "--timeout", 1 if status
                                else PATIENCE, "--json", status=status)

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def result(self, status=0):
        self.assertEqual(self.process.wait(PATIENCE), status)
        return json.loads(self.process.stdout.read())

    def test_a_browser_comes_first(self):
        match = self.host("--bot", "density", "--json", "--password", "sesame", Password="sesame")
        Client(self, match.server.port).post(match.path + "/seats", 401, name="Eve")
        match.server.post("matches", 403, rules=SMALL, name="Eve")
        match.server.get("stats?name=Ann", 403)
        match.post("seats", 400, name="")
        bob = match.join()
        self.join(status=1)
        view = bob.play_out()
        self.assertFalse(view["rematch"])
        self.assertTrue(view["refereed"])
        self.assertRegex(view["result"], "^You (win|lose)")
        self.assertEqual(self.verified(bob.log())["fair_play"], "refereed")
        result = self.result()
        self.assertEqual(result["fair_play"], "refereed")
        self.assertEqual((result["result"], result["opponent"], result["wire"]),
                         ("loss" if view["winner"] else "win", "Bob", "web"))
        self.assertIn("referee", (self.folder / "host.jsonl").read_text())
        self.assertEqual(list((self.folder / "data").rglob("*.jsonl")), [])

    def test_join_comes_first_and_browsers_watch(self):
        match = self.host("--bot", "density", "--json")
        events = match.events()
        self.assertEqual(json.loads(self.join(status=0).stdout)["fair_play"], "proved")
        match.post("seats", 409, name="Eve")
        while (view := events.next())["phase"] != "over":
            self.assertEqual(view["fleets"], [None, None])
        self.assertNotIn(None, view["fleets"])
        self.assertFalse(view["refereed"])
        self.assertEqual(self.verified(match.log())["fingerprint"], self.result()["fingerprint"])

    def test_a_person_chats_is_killed_resumes_and_plays_a_rematch(self):
        bob = self.host("--plain").join()
        events = bob.events()
        bob.post("moves", fleet=FLEETS[1])
        bob.post("chat", text="hello \x1b[2J")
        self.type(FLEETS[0])
        self.type("B1")
        events.until(lambda view: view["turn"] == 1)
        self.crash()
        self.assertIn("<Bob> hello ?[2J", self.process.stdout.read())

        self.process = self.start("resume", "host.jsonl", "--plain", "--rematch")
        self.assertEqual(self.port_after(self.process, "web on http://"), bob.server.port)
        bob.fire("B2")
        self.type("say thanks")
        self.type("C1")
        view = bob.events().until(lambda view: len(view["shots"]) == 3)
        self.assertEqual(view["chat"][1], {"by": 0, "text": "thanks"})
        bob.post("resign")
        bob.post("rematch")
        self.type("rematch")
        wait_for(lambda: bob.get()["round"] == 2, "the rematch")
        self.assertEqual(bob.get()["score"], [1, 0])
        events = bob.events()
        self.process.stdin.close()
        events.until(lambda view: view["closed"])
        self.assertIn("This machine was the referee", self.process.stdout.read())
        self.assertIn("battleship resume", self.process.stderr.read())

    def test_the_password_outlasts_ctrl_c_and_resume_and_is_not_stored(self):
        bob = self.host("--plain", "--password", "sesame", Password="sesame").join()
        events = bob.events()
        self.process.send_signal(signal.SIGINT)
        closed = events.until(lambda view: view["closed"])
        self.assertEqual(self.process.wait(PATIENCE), -signal.SIGINT)
        self.assertFalse([file for file in self.folder.rglob("*.jsonl") if "sesame" in file.read_text()])

        self.process = self.start("resume", "host.jsonl", "--plain")
        port = self.port_after(self.process, "web on http://")
        for password, status in [("wrong", 401), ("sesame", 200), ("sesame", 200), ("wrong", 401)]:
            Client(self, port, {"Password": password}).get("matches", status)
        view = bob.get()
        self.assertEqual((view["closed"], view["version"]), (False, closed["version"]))

    def test_the_log_that_browsers_get_has_no_command_and_no_seed_of_a_person(self):
        command = f"mine=env KEY=hunter2 {PROGRAM} bot density"
        for args in ["--bot", command, "--json"], ["--plain", "--seed", 987654321]:
            bob = self.host(*args).join()
            bob.post("resign")
            self.assertNotRegex(bob.log().decode(), "hunter2|987654321")
            self.process.stdin.close()
            self.process.wait(PATIENCE)
            (self.folder / "host.jsonl").unlink()

    def test_a_log_that_cannot_be_read_for_a_while_is_resumed(self):
        bob = self.host("--plain").join()
        bob.post("moves", fleet=FLEETS[1])
        log = self.folder / "host.jsonl"
        aside = log.rename(self.folder / "aside")
        log.mkdir()
        self.process.wait(PATIENCE)
        self.assertIn("cannot be read", self.process.stderr.read())
        log.rmdir()
        aside.rename(log)
        self.process = self.start("resume", "host.jsonl", "--plain")
        self.port_after(self.process, "web on http://")
        self.assertTrue(bob.get()["seats"][1]["placed"])

    def test_a_timeout_ends_the_wait_for_a_browser_that_left(self):
        self.host("--bot", "density", "--json", "--timeout", 3).join()
        self.assertIn("browser has been away", self.result(status=1)["error"])


if __name__ == "__main__":
    unittest.main()
