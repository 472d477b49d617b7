"""Whole matches over the web routes, and what outlives a killed server."""

import json
import os
import secrets
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import DATA, wait_for
from web_client import FLEETS, SMALL, Place, WebTest, win


class Matches(WebTest):
    def test_two_people_and_a_spectator(self):
        server = self.serve()
        ann = server.create()
        spectator = ann.held_by(None)
        events = spectator.events()
        self.assertEqual(events.next()["phase"], "waiting")
        self.assertEqual(ann.post("moves", fleet="C3 A2-A1")["fleets"], [FLEETS[0], None])
        self.assertEqual(server.get("matches")["matches"], [{
            "match": ann.path[8:], "rules": SMALL, "players": ["Ann"], "phase": "waiting", "moves": 0,
            "rules_name": "Classic, 3x3, ships 2 1", "evening": None, "rated": False}])
        bob = ann.join()
        spectator.post("seats", 409, name="Eve")
        view = bob.post("moves", fleet=FLEETS[1])
        self.assertEqual([view[key] for key in ("phase", "you", "turn", "winner", "shots_due", "fleets")],
                         ["battle", 1, 0, None, 1, [None, FLEETS[1]]])
        for route in "log", "review":
            self.assertIn("not over", bob.get(route, 409))

        view = win(ann, bob)
        self.assertEqual([(shot["by"], shot["cell"], shot["answer"]) for shot in view["shots"]],
                         [(0, "B1", "hit"), (1, "B2", "miss"), (0, "C1", "sunk 2"), (1, "B3", "miss"),
                          (0, "A3", "sunk 1")])
        self.assertEqual([view[key] for key in ("phase", "turn", "winner", "fleets", "score")],
                         ["over", None, 0, FLEETS, [1, 0]])
        seen = [events.next() for _ in range(8)]
        self.assertEqual([len(view["shots"]) for view in seen], [0, 0, 0, 1, 2, 3, 4, 5])
        self.assertEqual([view["fleets"] for view in seen], [[None, None]] * 7 + [FLEETS])
        self.assertEqual(self.verified(spectator.log())["winner"], "Ann")
        self.assertIn("knew both fleets", json.loads(spectator.log().splitlines()[0])["referee"])
        self.assertIn("knew both fleets", self.run_program("replay", "downloaded.jsonl", "--verify").stdout)
        with ThreadPoolExecutor(3) as pool:
            reviews = list(pool.map(lambda place: place.get("review"), [ann, bob, spectator]))
        self.assertEqual(reviews, [ann.get("review")] * 3)

    def test_a_program_that_reads_only_at_the_end_gets_every_event(self):
        seats = self.serve().battle("classic", ["F6-J6 G7-J7 H8-J8 H9-J9 I10-J10"] * 2)
        events = seats[0].events()
        for cell in (f"{row}{column}" for row in "ABCDEFGHIJ" for column in range(1, 11)):
            if seats[0].fire(cell)["phase"] != "over":
                seats[1].fire(cell)
        for shots in range(200):
            self.assertEqual(len(events.next()["shots"]), shots)

    def test_every_preset_against_every_level(self):
        server = self.serve()
        offered = server.get("server")
        presets, levels = [preset["rules"] for preset in offered["presets"]], offered["levels"]
        for index, rules in enumerate(presets + ["classic,rows=8,columns=8,fleet=8+3+3,touch=corners"]):
            with self.subTest(rules):
                seat = server.create(rules, opponent=levels[index % len(levels)])
                self.assertEqual(seat.play_out()["reason"], "sunk")
                self.assertEqual(self.verified(seat.log())["rules"], rules)

    def test_named_ships_keep_their_owners_order(self):
        fleet = "A1-A5 B1-B4 E1-E3 C1-C3 D1-D2"
        ann, bob = self.serve().battle("hasbro", [fleet, fleet])
        ann.fire("C1")
        view = bob.fire("E1")
        self.assertEqual([(shot["answer"], shot["ship"]) for shot in view["shots"]],
                         [("hit ship=4", "Submarine"), ("hit ship=3", "Cruiser")])
        self.assertEqual(ann.post("resign")["fleets"], [fleet, fleet])
        self.verified(ann.log())

    def test_known_water_and_ships_left(self):
        ann, bob = self.serve().battle("german,rows=3,columns=3,fleet=2+1", ["A1-A2 C3"] * 2)
        self.assertEqual(ann.fire("C3")["boards"][1], {
            "water": ["B2", "B3", "C2"], "wrecks": ["C3"], "sunk": "C3-C3", "afloat": 1, "left": [2],
            "ships_sunk": [False, True],
            "shots_due": 1})

    def test_a_refusal_changes_nothing(self):
        ann, bob = self.serve().battle()
        ann.fire("A1")
        bob.fire("A1")
        before = ann.get()
        for seat, status, cause, body in [
                (bob, 409, "out of turn", {"shots": ["B2"]}), (ann, 409, "shot before", {"shots": ["A1"]}),
                (ann, 400, "A1 to C3", {"shots": ["D1"]}), (ann, 409, "takes 1 shot", {"shots": ["B2", "B3"]}),
                (ann, 409, "takes 1 shot", {"shots": []}), (ann, 400, "at most", {"shots": ["B2"] * 99}),
                (ann, 400, "list of strings", {"shots": "B2"}), (ann, 400, "either", {}),
                (ann, 409, "placed already", {"fleet": FLEETS[1]}), (ann, 400, "A1", {"fleet": "A1-A2 A1"}),
                (ann.held_by(None), 403, "token", {"shots": ["B2"]}),
                (ann.held_by("0" * 32), 403, "token", {"shots": ["B2"]})]:
            self.assertIn(cause, seat.post("moves", status, **body))
        self.assertIn("without hints", ann.post("hint", 409))
        self.assertIn("not over", ann.post("rematch", 409))
        self.assertIn("has begun", ann.post("cancel", 409))
        self.assertEqual(ann.get(), before)

    def test_a_doubled_request_fires_once(self):
        server = self.serve()
        # After a hit it is Ann's turn again, so only the cell tells the copy from a new move.
        ann, bob = server.battle(SMALL + ",turns=again")
        with ThreadPoolExecutor(8) as pool:
            copies = pool.map(lambda _: ann.client.open("POST", f"/api/{ann.path}/moves", {"shots": ["B1"]}), range(8))
            self.assertEqual(sorted(copy.status for copy in copies), [200] + [409] * 7)
        self.assertEqual(len(ann.get()["shots"]), 1)

    def test_a_retry_gets_the_first_answer_even_after_a_restart(self):
        server = self.serve()
        tokens = secrets.token_hex(16), secrets.token_hex(16)
        views = []
        for _ in range(2):
            ann = server.create(token=tokens[0])
            bob = ann.join(token=tokens[1])
            ann.post("moves", fleet=FLEETS[0], round=1)
            bob.post("moves", fleet=FLEETS[1], round=1)
            ann.fire("A1", round=1, move=0)
            ann.post("chat", text="hello", id="x")
            bob.post("resign", round=1)
            views.append(bob.post("rematch", round=1))
            self.restart(server)
        self.assertEqual(views[0], views[1])
        self.assertEqual((len(views[0]["shots"]), len(views[0]["chat"])), (1, 1))
        self.assertEqual(len(server.get("matches")["matches"]), 1)
        ann.post("rematch", round=1)
        self.assertIn("round 2", bob.post("resign", 409, round=1))
        self.assertEqual(bob.post("rematch", round=1)["phase"], "placing")

    def test_a_killed_server_goes_on_at_every_step(self):
        server = self.serve()
        ann = server.create(hints=True)

        def check(*seats):
            viewers = [*seats, ann.held_by(None)]
            before = [viewer.get() for viewer in viewers], server.get("matches")
            self.restart(server)
            self.assertEqual((server.get("matches"), [viewer.get() for viewer in viewers]), before[::-1])

        ann.post("moves", fleet=FLEETS[0])
        check(ann)
        bob = ann.join()
        check(ann, bob)
        bob.post("moves", fleet=FLEETS[1])
        bob.post("chat", text="<b>good luck</b>")
        hint = ann.post("hint")
        self.assertEqual((hint["cells"], hint["exact"]), (["B2"], True))
        self.assertAlmostEqual(sum(hint["chances"]), 3, 2)
        self.assertEqual(bob.get()["seats"][0]["hints"], 1)
        check(ann, bob)
        win(ann, bob)
        ann.post("rematch")
        check(ann, bob)
        view = bob.post("rematch")
        self.assertEqual([view[key] for key in ("phase", "round", "score", "fleets")],
                         ["placing", 2, [1, 0], [None, None]])
        check(ann, bob)
        for seat, fleet in zip((ann, bob), FLEETS):
            view = seat.post("moves", fleet=fleet)
        self.assertEqual(view["turn"], 1)
        self.assertEqual(view["chat"], [{"by": 1, "text": "<b>good luck</b>"}])
        ann.get("log", 409)
        self.assertEqual(self.verified(ann.log("?round=1"))["winner"], "Ann")
        for file in (self.folder / "data").rglob("*.jsonl"):
            self.assertFalse(ann.token in file.read_text() or bob.token in file.read_text(), file)
        self.assertIn("no unfinished match", self.run_program("resume", status=2).stderr)

    def test_a_bot_goes_on_and_has_a_new_seed_in_each_round(self):
        server = self.serve()
        ann = server.create(opponent="hard", delay_ms=50)
        ann.post("moves", fleet=FLEETS[0])
        ann.events().until(lambda view: view["turn"] == 0)
        ann.fire("B2")
        self.restart(server)
        ann.play_out()
        self.assertEqual(ann.post("rematch")["round"], 2)
        ann.play_out()
        seeds = {json.loads(ann.log(f"?round={n}").splitlines()[0])["b"]["seed"] for n in (1, 2)}
        self.assertEqual(len(seeds), 2)

    def test_the_clock_ends_a_turn_and_outlives_a_restart(self):
        server = self.serve()
        slow, _ = server.battle(turn_seconds=1000)
        hasty, _ = server.battle(turn_seconds=1)
        view = hasty.events().until(lambda view: view["phase"] == "over")
        self.assertEqual((view["winner"], view["reason"]), (1, "timeout"))
        self.verified(hasty.log())
        wait_for(lambda: slow.get()["clock"]["left_ms"] < 998_500, "the clock to run")
        self.restart(server)
        self.assertTrue(500_000 < slow.get()["clock"]["left_ms"] < 999_500)

    def test_a_restart_with_the_same_seed_deals_new_fleets(self):
        def fleet(server):
            seat = server.create("classic", opponent="easy")
            seat.events().until(lambda view: view["seats"][1]["placed"])
            return seat.post("resign")["fleets"][1]

        server = self.serve("--seed", 7)
        fleets = [fleet(server)]
        for _ in range(2):
            self.restart(server, "--seed", 7)
            fleets.append(fleet(server))
        self.restart(server, "--seed", 7)
        fleets += map(fleet, [server, self.serve("--seed", 7)])
        self.assertEqual(len(set(fleets)), 5)
        self.env["XDG_DATA_HOME"] += "-new"
        self.assertEqual(fleet(self.serve("--seed", 7)), fleets[0])

    def test_a_cancelled_match_is_gone(self):
        server = self.serve()
        ann = server.create()
        events = ann.events()
        events.next()
        ann.post("cancel")
        self.assertIsNone(events.next())
        self.restart(server)
        ann.get(status=404)

    def serve_sample(self, name):
        sample = DATA / name
        for file in sample.rglob("*.jsonl"):
            copy = self.data / file.relative_to(sample)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(file.read_bytes())
            # Too long ago to be loaded at the start, so that they come back when they are asked for.
            os.utime(copy, (time.time() - 7200,) * 2)
        return self.serve()

    def test_the_files_of_version_1_open(self):
        server = self.serve_sample("web-1")
        view = Place(server, "matches/5bb103f5cf27", "a" * 32).get()
        self.assertEqual([view[key] for key in ("phase", "you", "round", "score", "fleets", "chat")],
                         ["battle", 0, 2, [0, 1], [FLEETS[0], None], [{"by": 1, "text": "Grüße"}]])
        view = Place(server, "evenings/6e820fcb3f57", "c" * 32).get()
        self.assertEqual([view[key] for key in ("phase", "organiser", "format")], ["over", True, "knockout"])
        self.assertEqual([player["name"] for player in view["players"]], ["Cy", "Computer (easy)", "Di"])

    def test_a_match_of_version_1_goes_on_or_is_void_if_its_log_is_lost(self):
        server = self.serve_sample("web-1")
        ann = Place(server, "matches/5bb103f5cf27", "a" * 32)
        ann.post("resign")
        self.restart(server)
        self.assertEqual(ann.get()["score"], [0, 2])
        self.crash()
        self.serve_sample("web-1")
        next(self.data.glob("*-2.jsonl")).unlink()
        self.restart(server)
        self.assertEqual(ann.get()["reason"], "void")

    def test_the_files_of_version_2_open(self):
        server = self.serve_sample("web-2")
        ann = Place(server, "matches/5bb103f5cf27", "a" * 32)
        self.assertEqual([ann.get()[key] for key in ("phase", "you", "round", "score")], ["battle", 0, 3, [1, 0]])
        self.assertEqual(json.loads(ann.log("?round=1").splitlines()[0])["version"], 3)
        self.assertEqual(self.verified(ann.log("?round=1"))["winner"], "Ann")
        ann.get("log?round=2", 409)
        view = Place(server, "evenings/6e820fcb3f57", "c" * 32).get()
        self.assertEqual((view["phase"], view["winners"]), ("over", [0]))
        self.assertEqual(sum(len(pairing["voided"]) for pairings in view["rounds"] for pairing in pairings), 1)


if __name__ == "__main__":
    unittest.main()
