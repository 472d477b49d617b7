"""The real program against a guest that cheats in each way there is."""

import os
import stat
import unittest

from peers import RESIGN, ExtendedGuest, NetworkTest, Sea


class FairPlay(NetworkTest):
    def meet(self, *args):
        self.process, self.port = self.host("--rules", ExtendedGuest.RULES, "--log", "log", *args)
        return ExtendedGuest(self.dial(self.port))

    def assert_violated(self, message):
        result = self.result(self.process, 1)
        self.assertEqual((result["result"], result["reason"], result["fair_play"]), ("win", "cheat", "violated"))
        self.assertRegex(result["stderr"], message)
        verdict = self.run_program("replay", "log", "--verify", status=1)
        self.assertRegex(verdict.stdout + verdict.stderr, message)

    def play_and_reveal(self, guest):
        guest.play(guest.begin())
        guest.reveal()

    def test_an_honest_guest_ends_on_the_same_fingerprint(self):
        guest = self.meet()
        winner = guest.play(guest.begin())
        guest.reveal()
        fingerprint = guest.sign(f"{winner} sunk")
        result = self.result(self.process)
        self.assertEqual((result["fair_play"], result["fingerprint"]), ("proved", fingerprint))
        self.assertFalse((self.folder / "log.key").exists())

    def test_a_lie_is_named(self):
        guest = self.meet()
        guest.sea = Sea("D2-D4 B3-B4")
        self.play_and_reveal(guest)
        truth = Sea(guest.committed)
        answered = [shot[2:-1].split(" ", 1) for shot in guest.shots if shot.startswith("a")]
        number, cell, answer = next(
            (number, cell, answer) for number, (cell, answer) in enumerate(answered, 1)
            if not answer.startswith(("miss", "hit", "sunk")[truth.answer((ord(cell[0]) - 65, int(cell[1]) - 1))[0]]))
        self.assert_violated(f'Eve\'s first false answer was "{answer}" to shot {number}, at {cell}')

    def test_impossible_answers_end_the_match_early(self):
        (self.folder / "fleet").write_text("D1-D3 C4-D4")
        guest = self.meet("--fleet", "fleet")
        guest.sea = Sea("")
        self.assertIsNone(guest.play(guest.begin()))
        guest.reveal()
        self.assert_violated('first false answer was "miss"')

    def test_impossible_answers_forfeit_without_a_reveal_too(self):
        (self.folder / "fleet").write_text("D1-D3 C4-D4")
        guest = self.meet("--fleet", "fleet", "--timeout", 3)
        guest.sea = Sea("")
        guest.play(guest.begin())
        self.assert_violated("no fleet allows")

    def test_a_moved_ship(self):
        guest = self.meet()
        guest.committed = "A1-A3 D1-D2"
        self.play_and_reveal(guest)
        self.assert_violated("moved a ship")

    def test_an_illegal_fleet_is_found_after_a_resignation_too(self):
        guest = self.meet()
        guest.committed = guest.revealed = "A1-A3 A1-A2"
        guest.begin()
        guest.link.send(RESIGN, b"\1")
        guest.reveal()
        self.assert_violated("illegal fleet: A1-A2 overlaps A1-A3")

    def test_a_changed_roll(self):
        guest = self.meet()
        guest.revealed_roll = os.urandom(32)
        guest.begin()
        self.assert_violated("another roll")

    def test_leaving_to_roll_again_gains_nothing(self):
        guest = self.meet()
        guest.greet()
        guest.commit()
        guest.link.connection.close()
        self.assertIn("its match has begun", self.result(self.join(self.port), 1)["stderr"])
        for name in ("log", "log.key"):
            self.assertEqual(stat.S_IMODE((self.folder / name).stat().st_mode), 0o600)

    def test_a_withheld_reveal_leaves_the_result_unproved(self):
        guest = self.meet("--timeout", 3)
        winner = guest.play(guest.begin())
        result = self.result(self.process, 1)
        self.assertEqual((result["result"], result["fair_play"]), ("win" if winner == "a" else "loss", "unchecked"))
        self.assertIn("unproved", result["stderr"])
        self.assert_verifies("log")


if __name__ == "__main__":
    unittest.main()
