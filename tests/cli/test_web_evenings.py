"""Evenings of people and bots, over the web routes."""

import json
import unittest
from pathlib import Path

from harness import wait_for
from web_client import SMALL, Place, WebTest, zero


class Evenings(WebTest):
    def gather(self, server, pairing, people, bots):
        made = server.post("evenings", 201, rules=SMALL, format=pairing, name=people[0])
        organiser = Place(server, "evenings/" + made["evening"], made["token"])
        tokens = [organiser.held_by(None).post("players", 201, name=name)["token"] for name in people[1:]]
        for bot in bots:
            organiser.post("players", 201, bot=bot)
        return [organiser, *map(organiser.held_by, tokens)]

    def play(self, people, until):
        """Each person goes where the evening leads them."""
        def step():
            for person in people:
                if match := person.get()["next"]:
                    seat = Place(person.server, "matches/" + match, person.token)
                    seat.move(seat.get())
            return until(view := people[0].get()) and view
        return wait_for(step, "the evening")

    def test_a_round_robin_with_a_restart(self):
        server = self.serve()
        people = self.gather(server, "round-robin", ["Ann", "Bob", "Cy"], ["easy", "easy"])
        self.assertIn("organiser", people[1].post("start", 403))
        self.assertIn("organiser", people[1].post("players", 403, bot="easy"))
        self.assertIn("taken", people[0].held_by(None).post("players", 409, name="bob"))
        self.restart(server)
        people[0].post("start")
        self.assertIn("begun", people[0].held_by(None).post("players", 409, name="Di"))
        self.play(people, lambda view: sum(line["wins"] for line in view["standings"]) >= 3)
        self.restart(server)
        events = people[0].held_by(None).events()
        view = self.play(people, lambda view: view["phase"] == "over")
        self.assertEqual(events.until(lambda view: view["phase"] == "over")["standings"], view["standings"])

        self.assertEqual([player["name"] for player in view["players"]],
                         ["Ann", "Bob", "Cy", "Computer (easy)", "Computer (easy) 2"])
        self.assertEqual([line["wins"] + line["losses"] for line in view["standings"]], [4] * 5)
        played = [pairing for pairings in view["rounds"] for pairing in pairings if pairing["state"] != "bye"]
        self.assertEqual(len(played), 10)
        for pairing in played:
            match = server.get("matches/" + pairing["match"])
            self.assertEqual(pairing["players"][match["winner"]], pairing["winner"])

    def test_a_knockout_goes_on_without_one_who_left(self):
        server = self.serve()
        ann, bob, cy, di = self.gather(server, "knockout", ["Ann", "Bob", "Cy", "Di"], [])
        ann.post("start")
        left = Place(server, "matches/" + di.get()["next"], di.token)
        bob.post("drop", 403, player=3)
        ann.post("drop", 400, player=4)
        ann.post("drop", player=3)
        self.assertEqual((left.get()["reason"], left.get()["winner"]), ("resigned", 1 - left.get()["you"]))
        self.assertEqual(left.get()["result"], "You lose: you were dropped from the evening.")
        self.assertIn("Di was dropped", left.held_by(None).get()["result"])
        self.assertIn("no rematch", left.post("rematch", 409))
        view = self.play([ann, bob, cy], lambda view: view["phase"] == "over")
        self.assertEqual(view["winners"], [view["rounds"][1][0]["winner"]])
        self.assertEqual([line["rank"] for line in view["standings"]], [1, 2, 3, 3])

    def test_names_are_compared_as_people_read_them(self):
        stranger = self.gather(self.serve(), "knockout", ["Émile Strauß"], [])[0].held_by(None)
        for name in "émile strauß", "E\u0301MILE STRAUSS", "Émile\u00a0 Strauß", "Émi\u200ble Ｓtrauß":
            self.assertIn("taken", stranger.post("players", 409, name=name))
        stranger.post("players", 201, name="Emile Strauß")

    def test_a_match_whose_files_are_lost_is_played_again(self):
        server = self.serve()
        people = self.gather(server, "round-robin", ["Ann", "Bob", "Cy"], [])
        people[0].post("start")

        def pairing():
            return next(each for each in people[0].get()["rounds"][0] if each["state"] != "bye")

        voided = []
        for spoil in zero, Path.unlink, lambda file: file.write_bytes(b""):
            for is_table in False, True:
                voided.append(pairing()["match"])
                # This answer waits until the match is synced. A log that is lost sooner is begun again, not void.
                server.get("matches/" + voided[-1])
                table = self.data / "web" / "matches" / f"{voided[-1]}.jsonl"
                self.crash()
                spoil(table if is_table else self.data / json.loads(table.read_text().splitlines()[0])["log"])
                self.restart(server)
                wait_for(lambda: pairing()["voided"] == voided and pairing()["match"], "the new match")
        self.assertEqual(server.get("matches/" + voided[0])["reason"], "void")
        view = self.play(people, lambda view: view["phase"] == "over")
        self.assertEqual([line["wins"] + line["losses"] for line in view["standings"]], [2] * 3)

    def test_a_drop_ends_the_wait_for_a_log_that_cannot_be_read(self):
        server = self.serve()
        organiser = self.gather(server, "round-robin", ["Ann", "Bob", "Cy"], [])[0]
        organiser.post("start")
        self.crash()
        log, = self.data.glob("*.jsonl")
        log.unlink()
        log.mkdir()
        self.restart(server)
        organiser.post("drop", player=1)
        self.assertEqual(organiser.post("drop", player=2)["winners"], [0])

    def test_three_to_sixteen(self):
        server = self.serve()
        made = server.post("evenings", 201, rules=SMALL, format="knockout")
        organiser = Place(server, "evenings/" + made["evening"], made["token"])
        for number in range(16):
            if number < 3:
                self.assertIn("at least 3", organiser.post("start", 409))
            for _ in range(2):
                self.assertEqual(organiser.post("players", 201, bot="random", id=str(number))["player"], number)
        self.assertIn("at most 16", organiser.post("players", 409, bot="random"))
        organiser.post("start")
        view = organiser.events().until(lambda view: view["phase"] == "over")
        self.assertEqual(([len(pairings) for pairings in view["rounds"]], view["you"]), ([8, 4, 2, 1], None))


if __name__ == "__main__":
    unittest.main()
