"""The real program against peers of the base protocol, good and bad."""

import socket
import unittest

from harness import PATIENCE
from peers import ATTACK, GAME_ID, READY, REPLY, BasePeer, NetworkTest


class BasePeers(NetworkTest):
    def meet(self, *args, original=True):
        process, port = self.host(*args)
        return process, BasePeer(self.dial(port), original)

    def test_both_dialects_in_both_roles(self):
        for original in (False, True):
            for as_host in (False, True):
                with self.subTest(original=original, as_host=as_host):
                    if as_host:
                        process, peer = self.meet(original=original)
                    else:
                        process, link = self.listen_for(self.join)
                        peer = BasePeer(link, original)
                    won = peer.play(peer.greet(roll=50))
                    # The peer stays connected, as the original client may.
                    result = self.result(process)
                    self.assertEqual(result["result"], "loss" if won else "win")
                    self.assertEqual(result["wire"], "original" if original else "documented")
                    self.assertEqual(result["fair_play"], "unchecked")
                    self.assertIn("'open'", result["stderr"])
                    self.assert_verifies(result["log"])

    def test_a_repeated_shot_is_a_logged_miss(self):
        (self.folder / "fleet").write_text(BasePeer.FLEET)
        process, peer = self.meet("--rules", "open", "--fleet", "fleet", "--log", "log")
        self.assertTrue(peer.greet(roll=1000))
        for expected in ((1, 4, 0), (0, 4, 0)):
            self.assertEqual(peer.fire(60), expected)
            peer.answer()
        self.assertEqual(peer.fire(61), (1, 3, 0))
        peer.play(False, [cell for cell in range(100) if cell not in (60, 61)])
        self.result(process)
        self.assertIn('"repeat"', (self.folder / "log").read_text())
        self.assert_verifies("log")

    def test_a_client_built_with_ndebug(self):
        process, peer = self.meet()
        peer.play(peer.greet(roll=5, steps=[READY]))
        self.result(process)

        process, link = self.listen_for(self.join)
        link.send(READY, bytes(8))
        self.assertIn("NDEBUG", self.result(process, 1)["stderr"])

    def test_the_original_flags_end_on_the_result_line(self):
        listener = self.start("-t", "listener", "-a", "127.0.0.1", "-p", 0, "-i", 11, "-g", 7)
        port = self.listening(listener)
        line = self.run_program("--type", "initiator", "--ip=127.0.0.1", "--port", port, "--id", 12, "--game", 7).stdout
        self.assertRegex(line, r"^12,7,(win|lose),\d+\n$")
        self.assertRegex(listener.communicate(timeout=PATIENCE)[0], rf"^11,7,{'lose' if 'win' in line else 'win'},\d+\n$")

    def test_other_rules_end_with_a_message(self):
        process, peer = self.meet("--rules", "classic")
        peer.link.send(GAME_ID, peer.ids)
        self.assertRegex(self.result(process, 1)["stderr"], "'open'.*'classic'")

    def test_a_guest_with_other_rules_refuses_a_base_host(self):
        process, link = self.listen_for(lambda port: self.join(port, "--rules", "classic"))
        link.expect(GAME_ID)
        link.send(GAME_ID, bytes(8))
        self.assertRegex(self.result(process, 2)["stderr"], "'open'.*'classic'")
        self.assertRaises(EOFError, link.receive)

    def test_an_initiator_plays_by_the_rules_of_our_host(self):
        host, port = self.host("--rules", "classic")
        self.assert_proved(host, self.start("-t", "initiator", "-a", "127.0.0.1", "-p", port, "--json"))

    def test_each_fault_has_its_own_message_and_keeps_the_log(self):
        def always_miss(peer):
            with self.assertRaises((EOFError, ConnectionError)):
                for location in range(100):
                    peer.fire(location % 2)
                    peer.answer(lie=(0, 4, 0))

        faults = {
            "closed the connection": lambda peer: peer.link.connection.close(),
            "stalled for 3 s": lambda peer: None,
            "an answer out of turn": lambda peer: peer.link.send(REPLY, bytes(6)),
            "off the board": lambda peer: peer.attack(100),
            "too short": lambda peer: peer.link.send(ATTACK, b"abc"),
            "unknown type 9": lambda peer: peer.link.send(9),
            "answers that no fleet allows": always_miss,
            "says that you won": lambda peer: (peer.fire(0), peer.answer(lie=(1, 4, 1))),
        }
        for message, misbehave in faults.items():
            with self.subTest(message):
                process, peer = self.meet("--timeout", 3 if "stalled" in message else 60)
                peer.greet(roll=100)
                misbehave(peer)
                result = self.result(process, 1)
                self.assertIn(message, result["stderr"])
                self.assertEqual(result["result"], "unfinished")
                self.run_program("replay", result["log"])

    def test_a_port_in_use_and_a_refused_connection(self):
        with socket.create_server(("127.0.0.1", 0)) as server:
            port = server.getsockname()[1]
            self.assertIn("in use", self.run_program("host", "--bind", "127.0.0.1", "--port", port, status=1).stderr)
        with socket.socket() as bound:
            bound.bind(("127.0.0.1", 0))
            self.assertIn("refused", self.result(self.join(bound.getsockname()[1]), 1)["stderr"])


if __name__ == "__main__":
    unittest.main()
