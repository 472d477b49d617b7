"""The real program against a guest that cheats in each way there is."""

import os
import stat
import unittest

from peers import ERROR, RESIGN, REVEAL, SIGN, ExtendedGuest, NamedSea, NamingGuest, NetworkTest, Sea


class FairPlay(NetworkTest):
    def meet(self, *args, guest=ExtendedGuest):
        self.process, self.port = self.host("--rules", guest.RULES, "--log", "log", *args)
        return guest(self.dial(self.port))

    def meet_under_names(self):
        # The guest fires in reading order, so the host has time to hit its ships.
        (self.folder / "fleet").write_text("C1-C2 D3-D4")
        return self.meet("--fleet", "fleet", guest=NamingGuest)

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
        self.assertEqual((result["fair_play"], result["fingerprint"]), ("proved", fingerprint[:19]))
        self.assertEqual(result["long_fingerprint"], fingerprint)
        self.assertEqual(self.assert_verifies("log")["long_fingerprint"], fingerprint)
        self.assertFalse((self.folder / "log.key").exists())

    def test_a_guest_proves_the_password_and_so_does_the_host(self):
        guest = self.meet("--password", "sesame")
        guest.password = b"sesame"
        winner = guest.play(guest.begin())
        guest.reveal()
        self.assertEqual(guest.sign(f"{winner} sunk"), self.result(self.process)["long_fingerprint"])

    def test_true_names_are_proved(self):
        guest = self.meet_under_names()
        winner = guest.play(guest.begin())
        guest.reveal()
        fingerprint = guest.sign(f"{winner} sunk")
        self.assertEqual(self.result(self.process)["long_fingerprint"], fingerprint)
        self.assert_verifies("log")

    def test_a_lie_about_a_name(self):
        guest = self.meet_under_names()
        guest.sea = NamedSea("A1-A2 C1-C2")
        self.play_and_reveal(guest)
        self.assert_violated(r'first false answer was "hit ship=(\d)".*the truth was "hit ship=(?!\1)')

    def test_names_swapped_in_the_reveal_too(self):
        guest = self.meet_under_names()
        guest.revealed = "A1-A2 C1-C2"
        guest.sea = NamedSea(guest.revealed)
        self.play_and_reveal(guest)
        self.assert_violated("swapped two names")

    def test_ships_that_meet_along_a_side(self):
        guest = self.meet_under_names()
        guest.committed = guest.revealed = "B1-B2 A1-A2"
        guest.begin()
        guest.link.send(RESIGN, b"\1")
        guest.reveal()
        self.assert_violated("illegal fleet: A1-A2 touches B1-B2")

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

    def test_a_reveal_that_is_no_fleet(self):
        for payload in (b"\7banana!", b"\0", b"\5\xff\x1b[2J", b"\77A1-A3", None):
            with self.subTest(payload):
                guest = self.meet()
                guest.play(guest.begin())
                guest.link.send(REVEAL, guest.salt + payload if payload else b"")
                self.assert_violated("which is no fleet")
                (self.folder / "log").unlink()

    def test_a_fleet_may_be_spelled_in_any_order(self):
        for committed in ("A1-A3 C1-C2", "C2-C1 A1-A3"):
            with self.subTest(committed):
                guest = self.meet()
                guest.committed, guest.revealed = committed, "C2-C1 A1-A3"
                winner = guest.play(guest.begin())
                guest.reveal()
                guest.sign(f"{winner} sunk")
                self.assertEqual(self.result(self.process)["fair_play"], "proved")
                self.assert_verifies("log")
                (self.folder / "log").unlink()

    def test_a_false_signature_leaves_the_result_unproved_at_once(self):
        guest = self.meet("--timeout", 3600)
        self.play_and_reveal(guest)
        guest.link.expect(REVEAL)
        guest.link.expect(SIGN)
        guest.link.send(SIGN, bytes(64))
        self.assertIn(b"signed another match", guest.link.expect(ERROR))
        self.assertEqual(self.result(self.process, 1)["fair_play"], "unchecked")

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
