"""The web server on a disk that is full, or that has lost or spoiled a file."""

import os
import resource
import signal
import time
import unittest
from pathlib import Path

from harness import wait_for
from web_client import FLEETS, SMALL, WebTest, win, zero


def cut_short(file):
    file.write_text("".join(file.read_text().splitlines(keepends=True)[:4]))


class Storage(WebTest):
    def test_a_shot_that_a_full_disk_refuses_is_never_fired(self):
        server = self.serve(preexec_fn=lambda: signal.signal(signal.SIGXFSZ, signal.SIG_IGN))
        ann, bob = server.battle()
        before = ann.get()
        log, = self.data.glob("*.jsonl")
        whole = log.read_bytes()
        limits = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        # The shot's line takes about 120 bytes and its answer's more, so the disk fills at each point of both.
        for room in range(0, 240, 20):
            resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (len(whole) + room, limits[1]))
            self.assertNotIn(str(self.folder), ann.fire("A1", status=503))
            resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, limits)
            self.assertIn("out of turn", bob.fire("A1", status=409))
            self.assertEqual((ann.get(), log.read_bytes()), (before, whole))
        self.restart(server)
        self.assertEqual(ann.get(), before)
        win(ann, bob)
        self.verified(ann.log())

    def test_a_match_whose_log_is_lost_is_void_and_can_be_played_again(self):
        server = self.serve()
        ann, bob = server.battle()
        spoilers = [Path.unlink, lambda file: file.write_bytes(b""), zero, cut_short,
                    lambda file: file.write_text(file.read_text().replace("B1", "B2"))]
        for number, spoil in enumerate(spoilers, 1):
            log = max(self.data.glob("*.jsonl"), key=lambda file: file.stat().st_mtime_ns)
            before = bob.post("resign")
            self.crash()
            spoil(log)
            for _ in range(2):
                self.restart(server)
                view = ann.get()
                self.assertEqual([view[key] for key in ("phase", "reason", "winner", "fleets", "round", "rematch")],
                                 ["over", "void", None, [None, None], number, True])
            self.assertIn("void", view["result"])
            self.assertGreater(view["version"], before["version"])
            self.assertIn("void", ann.post("moves", 409, fleet=FLEETS[0]))
            self.assertIn("lost", ann.get("log", 409))
            for seat in ann, bob:
                seat.post("rematch")
            for seat, fleet in zip((ann, bob), FLEETS):
                view = seat.post("moves", fleet=fleet)
            self.assertEqual((view["phase"], view["score"]), ("battle", [0, 0]))

    def test_a_battle_whose_log_is_zeroed_from_some_line_on_is_void_but_a_torn_move_is_not(self):
        server = self.serve()
        for lines_kept, zeros, phase in (1, 500, "over"), (6, 5000, "over"), (6, 250, "battle"):
            known = set(self.data.glob("*.jsonl"))
            ann, _ = server.battle()
            ann.fire("A1")
            log, = set(self.data.glob("*.jsonl")) - known
            self.crash()
            spoiled = b"".join(log.read_bytes().splitlines(keepends=True)[:lines_kept]) + bytes(zeros)
            log.write_bytes(spoiled)
            self.restart(server)
            self.assertEqual((ann.get()["phase"], log.read_bytes() == spoiled), (phase, phase == "over"))

    def test_a_full_disk_makes_nobody_lose_on_time(self):
        server = self.serve(preexec_fn=lambda: signal.signal(signal.SIGXFSZ, signal.SIG_IGN))
        ann, _ = server.battle(turn_seconds=3)
        limits = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        log, = self.data.glob("*.jsonl")
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (log.stat().st_size, limits[1]))
        end = time.monotonic() + 3.5
        wait_for(lambda: ann.fire("A1", status=503) and time.monotonic() > end, "the turn's time to pass")
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, limits)
        self.assertEqual(len(ann.fire("A1")["shots"]), 1)

    def test_a_log_that_is_lost_under_a_running_server_is_noticed(self):
        server = self.serve()
        for spoil in Path.unlink, zero, cut_short:
            known = set(self.data.glob("*.jsonl"))
            ann, bob = server.battle()
            ann.fire("A1")
            spoil(*set(self.data.glob("*.jsonl")) - known)
            self.assertIn("void", bob.fire("A1", status=409))

    def test_past_the_disk_limit_nothing_new_begins_and_nothing_is_deleted(self):
        server = self.serve("--disk-limit", 2)
        ann, bob = server.battle()
        ballast = self.data / "ballast"
        ballast.write_bytes(bytes(2_000_000))
        self.restart(server, "--disk-limit", 2)
        files = set(self.data.rglob("*.jsonl"))
        self.assertIn("2 MB", server.post("matches", 429, rules=SMALL, name="Cy"))
        server.post("evenings", 429, format="knockout")
        server.post("players", 429, name="Cy")
        self.assertIn("--disk-limit", self.process.stderr.readline())
        win(ann, bob)
        ann.post("rematch", 429)
        self.assertEqual(set(self.data.rglob("*.jsonl")), files)
        ballast.unlink()
        wait_for(lambda: ann.client.open("POST", f"/api/{ann.path}/rematch", {}).status == 200, "room")

    def test_only_a_seat_that_nobody_took_is_purged(self):
        server = self.serve()
        unused = server.create()
        played, other = server.battle()
        win(played, other)
        unfinished, _ = server.battle()
        evening = server.post("evenings", 201, format="knockout")["evening"]
        self.crash()
        for file in self.data.rglob("*.jsonl"):
            os.utime(file, (time.time() - 31 * 86400,) * 2)
        self.restart(server)
        unused.get(status=404)
        self.assertEqual((played.get()["winner"], unfinished.get()["phase"]), (0, "battle"))
        self.assertEqual(server.get("evenings/" + evening)["phase"], "gathering")


if __name__ == "__main__":
    unittest.main()
