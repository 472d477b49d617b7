"""Players of `serve`: their keys, their statistics, what `adaptive` knows of them, and the operator's command."""

import contextlib
import json
import resource
import shutil
import sqlite3
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import DATA
from web_client import FLEETS, SMALL, Place, WebTest, win


def sign_up(server, name="Ada"):
    """A client that holds a new player's key, and has their `id`."""
    made = server.post("players", 201, name=name)
    client = server.holding(Player=made["key"])
    client.id = made["player"]
    return client


def beat_a_guest(client, name="Ada"):
    seat = client.create(name=name)
    guest = Place(client.test.server, seat.path).join()
    for place, fleet in zip((seat, guest), FLEETS):
        place.post("moves", fleet=fleet)
    win(seat, guest)


def meet_adaptive(client, name="Ada"):
    seat = client.create(name=name, opponent="adaptive")
    seat.play_out()
    return seat


class PlayersTest(WebTest):
    def setUp(self):
        super().setUp()
        self.database = self.data / "store" / "battleship.db"
        self.server = self.serve()

    def restart_for(self, *clients):
        self.restart(self.server)
        for client in clients:
            client.port = self.server.port

    def assert_seen(self, seat, fleets):
        """That `adaptive` has seen so few fleets, which it says while no habit stands out."""
        self.assertIn(f"in the {fleets} fleet", seat.get("habits")["noticed"][0])


class Keys(PlayersTest):
    def test_a_key_is_a_player_across_a_restart_and_is_stored_nowhere(self):
        ada = sign_up(self.server)
        self.assertEqual(ada.post("player", name=" Ada L. "), {"player": ada.id, "name": "Ada L."})
        beat_a_guest(ada)
        self.restart_for(ada)
        self.assertEqual(ada.get("player"), {"player": ada.id, "name": "Ada L."})
        for path in filter(lambda path: path.is_file(), self.data.rglob("*")):
            self.assertNotIn(ada.headers["Player"].encode(), path.read_bytes(), path)
        for path in self.database.parent.iterdir():
            self.assertEqual(path.stat().st_mode & 0o077, 0, path)

    def test_a_retry_makes_no_second_player_and_bad_requests_are_refused(self):
        first = self.server.post("players", 201, name="Ada", key="a" * 32)
        self.assertEqual(self.server.post("players", 201, name="Eve", key="a" * 32), first)
        self.assertIn("the key must", self.server.post("players", 400, name="Ada", key="short"))
        self.assertIn("the name must", self.server.post("players", 400, name=" "))
        self.assertEqual([player["name"] for player in self.run_json("players")["players"]], ["Ada"])
        for key in "b" * 32, first["player"], "":
            self.assertEqual(self.server.holding(Player=key).get("stats", 403), "that key is no player's here")
        for route in "stats", "stats?name=Ada", "player":
            self.assertIn("player's key", self.server.get(route, 403))
        self.server.post("forget", 403)

    def test_two_servers_lose_no_player(self):
        servers = [self.server, self.serve()]
        with ThreadPoolExecutor(6) as pool:
            players = list(pool.map(lambda number: sign_up(servers[number % 2], f"P{number}"), range(30)))
        for number, player in enumerate(players):
            self.assertEqual(servers[1 - number % 2].holding(**player.headers).get("player")["name"], f"P{number}")

    def test_a_player_who_cannot_be_stored_is_not_acknowledged(self):
        ada = sign_up(self.server)
        beat_a_guest(ada)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        self.server.post("players", 503, name="Eve")
        ada.post("forget", 503)
        self.assertEqual(ada.get("stats")["wins"], 1)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        sign_up(self.server, "Grace")
        self.assertCountEqual([player["name"] for player in self.run_json("players")["players"]], ["Ada", "Grace"])

    def test_a_newer_or_damaged_database_is_refused_and_left_alone(self):
        self.crash()
        with contextlib.closing(sqlite3.connect(self.database)) as database:
            database.execute("PRAGMA user_version = 99")
        for content, cause in (self.database.read_bytes(), "use a newer one"), (b"", "is damaged"):
            self.database.write_bytes(content)
            self.assertIn(cause, self.run_program("serve", "--bind", "127.0.0.1", "--port", 0, status=1).stderr)
            self.assertEqual(self.database.read_bytes(), content)


class History(PlayersTest):
    def test_statistics_are_of_the_key_and_never_of_the_name(self):
        self.run_program("play", "--rules", SMALL, "--name", "Ada", stdin="random\nresign\nyes\n")
        ada, eve = sign_up(self.server), sign_up(self.server, "Ada")
        for name in "Ada", "Ada", "Ada", "Countess", "Countess":
            beat_a_guest(ada, name)
        beat_a_guest(self.server)
        ada.create().post("moves", fleet=FLEETS[1])
        ada.create(opponent="easy").post("moves", fleet=FLEETS[1])
        with ThreadPoolExecutor(4) as pool:
            stats, *others = pool.map(ada.get, ["stats"] * 4)
        self.assertEqual(others, [stats] * 3)
        self.assertEqual([stats[key] for key in ("name", "matches", "wins", "unfinished", "accuracy", "reviewed")],
                         ["Ada", 5, 5, 1, 1, 5])
        self.assertEqual(stats["opponents"], [{"name": "Bob", "matches": 5, "wins": 5, "losses": 0}])
        self.assertEqual(stats["hides"]["cells"], [[1, 1, 0], [0, 0, 0], [0, 0, 1]])
        self.assertIn("5 won", stats["findings"]["record"])
        self.assertIn("hunting along the edge", [habit["words"] for habit in stats["habits"]])
        self.assertNotIn("damaged", stats)
        self.assertEqual(eve.get("stats?name=Ada")["matches"], 0)
        self.assertEqual([self.run_json("stats", "--name", name)["matches"] for name in ("Ada", "Bob")], [1, 0])

    def test_adaptive_remembers_a_key_until_that_key_makes_it_forget(self):
        ada, eve = sign_up(self.server), sign_up(self.server, "Ada")
        edge = "A1-A5 J6-J9 D1-F1 D10-F10 J2-J3"
        for _ in range(4):
            seat = ada.create("classic", opponent="easy")
            seat.post("moves", fleet=edge)
            seat.post("resign")
        for stranger in eve, self.server:
            seat = meet_adaptive(stranger)
            self.assert_seen(seat, 1)
            seat.post("forget")
        self.assertIn("no match of Ada", self.run_program("forget", "--name", "Ada").stdout)
        self.restart_for(ada)

        seat = ada.create("classic", "Countess", opponent="adaptive")
        self.assertIn("not over", seat.get("habits", 409))
        seat.post("moves", fleet=edge)
        self.assertLess(sum(shot["by"] == 1 for shot in seat.play_out()["shots"]), 25)
        self.assertNotIn("No habit", seat.get("habits")["noticed"][0])
        seat.held_by(None).get("habits", 403)
        seat.held_by(None).post("forget", 403)
        self.assertEqual(ada.post("forget"), {})
        self.restart_for(ada)
        self.assert_seen(seat, 0)
        self.assertEqual(ada.get("stats")["matches"], 5)
        self.assertIn("does not learn", ada.create(opponent="easy").post("forget", 409))

    def test_a_guest_is_remembered_for_one_series(self):
        def lose(seat):
            seat.post("moves", fleet=FLEETS[0])
            seat.play_out()

        seat = self.server.create(name="Ada", opponent="adaptive")
        lose(seat)
        self.restart_for()
        seat.post("rematch")
        lose(seat)
        self.assertIn("1 of 2 matches", seat.get("habits")["noticed"][0])
        self.assert_seen(meet_adaptive(self.server), 1)
        seat.post("forget")
        self.assert_seen(seat, 0)
        seat.post("rematch")
        lose(seat)
        self.assert_seen(seat, 1)


class Operator(PlayersTest):
    def setUp(self):
        super().setUp()
        for log in (DATA / "web-1").glob("*.jsonl"):
            shutil.copy(log, self.data)
        self.ada = sign_up(self.server)

    def test_old_logs_are_given_by_name_and_taken_back(self):
        self.assertIn({"name": "cy", "logs": 2}, self.run_json("players")["guests"])
        self.assertEqual(self.ada.get("stats")["matches"], 0)
        self.assertEqual(len(self.run_json("players", "--give", self.ada.id, "--name", "CY")["logs"]), 2)
        self.assertEqual(self.ada.get("stats")["matches"], 2)
        for log in self.data.glob("*.jsonl"):
            log.touch()
        self.assertRegex(self.run_program("players").stdout, self.ada.id + r" .* 2  Ada\n")
        self.assertIn("Took 2 logs back", self.run_program("players", "--take-back", self.ada.id).stdout)
        self.assertEqual(self.ada.get("stats")["matches"], 0)

    def test_a_gift_that_is_unclear_or_no_guests_changes_nothing(self):
        def refusal(*args):
            return self.run_program("players", *args, status=2).stderr

        beat_a_guest(sign_up(self.server, "Grace"), "Grace")
        lone, shared = (next(self.data.glob(f"*-{end}.jsonl")) for end in ("72ab33", "dce9d3"))
        terminal = json.loads(self.run_program("demo", "--rules", SMALL, "--json").stdout)["log"]
        self.assertIn("no player has the ID", refusal("--give", "Ada", lone))
        self.assertIn("two guests", refusal("--give", self.ada.id, lone, shared))
        self.assertIn("no side", refusal("--give", self.ada.id, terminal))
        self.assertIn("no log has", refusal("--give", self.ada.id, "--name", "Grace"))
        self.assertIn("copy it there", refusal("--give", self.ada.id, DATA / "web-1" / lone.name))
        self.assertIn("needs --name", refusal("--give", self.ada.id))
        self.assertEqual(self.ada.get("stats")["matches"], 0)
        self.run_program("players", "--give", self.ada.id, "--name", "Di", shared.name)
        self.assertEqual(self.ada.get("stats")["opponents"][0]["name"], "Cy")


if __name__ == "__main__":
    unittest.main()
