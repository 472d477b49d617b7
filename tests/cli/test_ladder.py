"""The ladder of a real server, and examples/connect.py."""

import json
import shutil
import socket
import stat
import subprocess
import sys
import unittest

from harness import DATA, PATIENCE, PROGRAM, ROOT, wait_for
from web_client import Place, WebTest

RULES = "classic,rows=5,columns=5,fleet=3+2"
EXAMPLE = [sys.executable, ROOT / "examples" / "bot.py"]
# It stops before its third shot until the file "go" is there, and notes all that it is told.
HESITANT = """
import os, sys, time
cells = [row + column for row in "ABCDE" for column in "12345"]
for line in sys.stdin:
    print(line, end="", file=open("told", "a"))
    if line.startswith("battleship"): print("ready", flush=True)
    if line.startswith("place"): print("E1-E3 D4-D5", flush=True)
    if line.startswith("shoot"):
        while len(cells) == 23 and not os.path.exists("go"): time.sleep(0.01)
        print(cells.pop(0), flush=True)
"""


class LadderTest(WebTest):
    def player(self, server, name):
        return server.holding(Player=server.post("players", 201, name=name)["key"])

    def connect(self, server, name, *args, bot=EXAMPLE, url=None):
        url = url or f"http://127.0.0.1:{server.port}/"
        # With -I and -S, nothing that is installed can be imported.
        command = [sys.executable, "-IS", ROOT / "examples" / "connect.py", url, "--name", name, *args, "--", *bot]
        process = subprocess.Popen(list(map(str, command)), cwd=self.folder, env=self.env, text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def output(self, process, status=0):
        text = process.communicate(timeout=PATIENCE)[0]
        self.assertEqual(process.returncode, status, text)
        return text

    def entry(self, server, name):
        return next(entry for entry in server.get("ladder")["players"] if entry["name"] == name)

    def told(self):
        file = self.folder / "told"
        return file.read_text().splitlines() if file.exists() else []

    def test_the_marks_are_the_levels_ratings_in_a_round_robin(self):
        marks = {entry["player"]: entry["rating"] for entry in self.serve().get("ladder")["players"]}
        self.assertEqual(list(marks), ["expert", "hard", "medium", "easy"])
        bots = {"easy": "dfs", "medium": "parity", "hard": "density", "expert": "expert/hidden"}
        results = self.run_json("tournament", *bots.values(), "--games", 100, "--seed", 2, "--out", "levels")
        elos = {player["name"]: player for player in results["players"]}
        for level, bot in bots.items():
            mark = marks[level] - sum(marks.values()) / len(marks)
            self.assertTrue(elos[bot]["elo_low"] <= mark <= elos[bot]["elo_high"], (level, mark, elos[bot]))

    def test_a_person_who_waits_meets_a_bot_and_one_who_hung_up_does_not(self):
        server = self.serve("--ladder-rules", RULES)
        links = []
        for name in "Gone", "Ann":
            key = self.player(server, name).headers["Player"]
            links.append(self.enterContext(socket.create_connection(("127.0.0.1", server.port))))
            links[-1].sendall(f"POST /api/queue HTTP/1.0\r\nHost: localhost\r\nPlayer: {key}\r\n\r\n".encode())
            wait_for(lambda: server.get("ladder")["waiting"] == name, "the queue")
            if name == "Gone":
                links[-1].close()
        bot = self.connect(server, "Kraken", "--games", 1)
        with links[-1].makefile("rb") as answer:
            seat = json.loads(answer.read().split(b"\r\n\r\n")[1])
        ann = Place(server, "matches/" + seat["match"], seat["token"])
        view = ann.play_out()
        self.assertEqual((view["rules"], view["rated"], sorted(view["players"])), (RULES, True, ["Ann", "Kraken"]))
        self.assertIn(" against Ann. Rating ", self.output(bot))
        self.verified(ann.log())
        self.assertEqual([self.entry(server, name)["bot"] for name in ("Ann", "Kraken")], [False, True])
        self.assertEqual(self.entry(server, "Ann")["wins"], view["winner"] == view["you"])

    def test_a_bot_keeps_its_key_and_its_rating_until_a_new_version(self):
        server = self.serve("--ladder-rules", RULES + ",turns=salvo,announce=name", "--password", "sésame")
        self.assertIn("give it with --password", self.output(self.connect(server, "Kraken/1"), 1))
        self.env["BATTLESHIP_PASSWORD"] = "sésame"
        for bot in EXAMPLE, [PROGRAM, "bot", "density"]:
            self.assertNotIn("forfeit", self.output(self.connect(server, "Kraken/1", "--games", 3, bot=bot)))
        server = server.holding(Password="s%C3%A9same")
        ladder = server.get("ladder")["players"]
        self.assertEqual([entry["rating"] for entry in ladder], sorted((e["rating"] for e in ladder), reverse=True))
        self.assertEqual(self.entry(server, "Kraken/1")["games"], 6)
        key, = self.folder.glob("*.key")
        self.assertEqual(stat.S_IMODE(key.stat().st_mode), 0o600)
        self.restart(server)
        self.assertEqual(server.get("ladder")["players"], ladder)
        self.output(self.connect(server, "Kraken/1", "--games", 1, "--version", "2"))
        self.assertEqual([self.entry(server, "Kraken/1")[key] for key in ("games", "version")], [1, "2"])

    def test_the_command_may_be_quoted_as_a_whole_and_a_wrong_one_makes_no_key(self):
        server = self.serve("--ladder-rules", RULES)
        self.assertIn("cannot start absent:", self.output(self.connect(server, "K", bot=["absent mine.py"]), 2))
        self.assertEqual(list(self.folder.glob("*.key")), [])
        self.output(self.connect(server, "K", "--games", 1, bot=[f"'{PROGRAM}' bot dfs"]))
        self.assertEqual(self.entry(server, "K")["games"], 1)

    def test_a_key_of_version_1_opens_and_a_damaged_one_is_left_alone(self):
        server = self.serve("--ladder-rules", RULES)
        file = self.folder / "Kraken@127.0.0.1.key"
        sample = (ROOT / "tests" / "data" / "connect-1.key").read_text()
        file.write_text(sample.replace("\n", "\r\n"), encoding="utf-8-sig")
        self.output(self.connect(server, "Kraken", "--games", 1))
        self.assertEqual(server.holding(Player=json.loads(sample)["key"]).get("rating")["games"], 1)
        file.write_text(sample[:-9])
        self.assertIn("is damaged", self.output(self.connect(server, "Kraken"), 2))
        self.assertEqual(file.read_text(), sample[:-9])

    def test_a_match_goes_on_after_the_server_and_then_the_script_are_killed(self):
        server = self.serve("--ladder-rules", RULES)
        hesitant = [sys.executable, "-c", HESITANT]
        first = self.connect(server, "Kraken", "--games", 1, bot=hesitant)
        wait_for(lambda: self.told().count("shoot 1") == 3, "its third turn")
        first.kill()
        (self.folder / "told").unlink()
        # The new process calls A1 and A2 again, and is asked for other cells.
        second = self.connect(server, "Kraken", "--games", 1, bot=hesitant)
        wait_for(lambda: self.told().count("shoot 1") == 3, "its third turn again")
        self.crash()
        (self.folder / "go").touch()
        self.assertIn("Waiting for the server", second.stdout.readline())
        self.serve(port=server.port)
        self.assertNotIn("forfeit", self.output(second))
        game, = server.get("ladder")["games"]
        self.assertEqual(game["reason"], "sunk")
        shots = server.get("matches/" + game["match"])["shots"]
        heard = [line.split()[1] for line in self.told() if line.startswith(("result", "incoming"))]
        self.assertEqual(heard, [shot["cell"] for shot in shots])

    def test_of_two_copies_one_stops_and_the_bot_is_not_blamed(self):
        server = self.serve("--ladder-rules", RULES)
        first = self.connect(server, "Kraken", "--games", 1, bot=[sys.executable, "-c", HESITANT])
        wait_for(lambda: self.told().count("shoot 1") == 3, "its third turn")
        backwards = HESITANT.replace("pop(0)", "pop()").replace("len(cells) == 23", "False")
        self.assertNotIn("forfeit", self.output(self.connect(server, "Kraken", "--games", 1,
                                                             bot=[sys.executable, "-c", backwards])))
        (self.folder / "go").touch()
        self.assertIn("another copy is playing", self.output(first, 1))

    def test_the_database_of_version_1_gains_a_ladder_and_that_of_version_2_keeps_it(self):
        for version, games in (1, 0), (2, 2):
            shutil.copytree(DATA / f"store-{version}", self.data)
            server = self.serve("--ladder-rules", RULES)
            self.output(self.connect(server, "Newcomer", "--games", 1))
            self.assertEqual(len(server.get("ladder")["games"]), games + 1)
            self.assertIn("Ada", [player["name"] for player in self.run_json("players")["players"]])
            self.crash()
            shutil.rmtree(self.data)

    def test_each_forfeit_is_shown_with_its_cause(self):
        server = self.serve("--ladder-rules", RULES)
        for reason, cause, old, new in [
                ("crash", "exited with status 1", "time.sleep(0.01)", "raise OSError('the hull gave way')"),
                ("timeout", "no answer to 'shoot 1'", "time.sleep(0.01)", "time.sleep(60)"),
                ("protocol", "with 'fire ?[31m'", "cells.pop(0)", r"'fire \x1b[31m'"),
                ("illegal-shot", "A1 was shot before", "cells.pop(0)", "'A1'"),
                ("illegal-fleet", "fleet", "D4-D5", "E3-E4")]:
            with self.subTest(reason):
                limit = ["--move-time", 500] if reason == "timeout" else []
                script = HESITANT.replace(old, new)
                if reason == "timeout":
                    script = script.replace("len(cells) == 23", "True")
                bot = [sys.executable, "-c", script]
                text = self.output(self.connect(server, reason, "--games", 1, *limit, bot=bot))
                self.assertRegex(text, f"forfeit was by {reason}: ")
                self.assertIn(cause, text)
                self.assertEqual(server.get("ladder")["games"][0]["reason"], reason)

    def test_what_cannot_play_costs_no_rating(self):
        server = self.serve()
        self.assertIn("cannot start ./missing", self.output(self.connect(server, "A", bot=["./missing"]), 2))
        self.assertIn("by crash", self.output(self.connect(server, "A", bot=["false"]), 1))
        self.assertIn("1 to 24 characters", self.output(self.connect(server, "A" * 25), 2))
        self.assertIn("the URL must be like", self.output(self.connect(server, "A", url="ftp://localhost"), 2))
        self.assertEqual(server.get("ladder")["count"], 4)

    def test_the_server_offers_the_script(self):
        response = self.serve("--password", "sesame").open("GET", "/connect.py")
        self.assertEqual(response.body, (ROOT / "examples" / "connect.py").read_bytes())


if __name__ == "__main__":
    unittest.main()
