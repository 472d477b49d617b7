"""Two real processes over loopback: whole matches, strangers, kills and full disks."""

import json
import random
import re
import resource
import shutil
import signal
import socket
import struct
import unittest

from harness import DATA, PATIENCE, wait_for
from peers import ERROR, GAME_ID, RECORD, ExtendedGuest, Link, NetworkTest, announce_rules


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


class Matches(NetworkTest):
    def wait_for_answers(self, log, count):
        path = self.folder / log
        wait_for(lambda: path.exists() and path.read_text().count('"answer"') >= count, f"{count} answers")

    def test_every_preset(self):
        for rules in ("german", "open", "classic", "russian", "hasbro", "classic,fleet=8+6+2,touch=corners",
                      "classic,rows=26,columns=26,turns=salvo,announce=plain", "classic,fleet=2,turns=salvo,salvo=26"):
            with self.subTest(rules):
                host, port = self.host("--rules", rules)
                for result in self.assert_proved(host, self.join(port)):
                    self.assertEqual(result["rules"], rules)

    def test_demo_leaves_one_log(self):
        self.assertIn("Fair play is proved", self.run_program("demo").stdout)
        (log,) = (self.folder / "data" / "battleship").iterdir()
        self.assert_verifies(log)

    def test_by_host_name(self):
        host, port = self.host()
        self.assert_proved(host, self.start("join", f"localhost:{port}", "--bot", "dfs", "--json"))

    @unittest.skipUnless(has_ipv6(), "this machine has no IPv6 loopback")
    def test_by_ipv6(self):
        host, port = self.host(bind="::1")
        self.assert_proved(host, self.start("join", f"[::1]:{port}", "--bot", "dfs", "--json"))

    def test_a_typed_match_is_won_despite_slips(self):
        rules = "classic,rows=3,columns=3,fleet=2"
        host = self.start("host", "--bind", "127.0.0.1", "--port", 0, "--rules", rules, "--name", "Ada\x1b[2J", "--json")
        port = self.listening(host)
        host.stdin.write("a1 h 3\na1-a2\nz9\nc3\nc3\nc2\n")
        host.stdin.flush()
        guest = self.run_program("join", f"127.0.0.1:{port}", stdin="C2-C3\nb1\nb2\nb3\n")
        result = self.result(host)
        self.assertEqual((result["result"], result["shots"], result["fair_play"]), ("win", 2, "proved"))
        self.assertIn("Ada?[2J fires at C2: sunk 2", guest.stdout)

    def test_an_outside_bot_plays_over_the_network(self):
        host, port = self.host("--rules", "classic")
        command = f"mine=python3 '{DATA.parents[1] / 'examples' / 'bot.py'}'"
        results = self.assert_proved(host, self.start("join", f"127.0.0.1:{port}", "--bot", command, "--json"))
        self.assertEqual(results[0]["opponent"], "mine")

    def test_adaptive_does_not_take_a_name_for_a_person(self):
        (self.folder / "fleet").write_text("A1-A5 J1-J4 C10-E10 G10-I10 C1-D1")
        shots = []
        for name in ("Ada", "Ada", "Ada"):
            host = self.start("host", "--bind", "127.0.0.1", "--port", 0, "--rules", "classic", "--bot", "adaptive",
                              "--seed", 1, "--json")
            self.run_program("join", f"127.0.0.1:{self.listening(host)}", "--name", name, "--fleet", "fleet",
                             "--bot", "random", "--seed", 2, "--json")
            shots.append(self.result(host)["shots"])
        self.assertEqual(shots, [shots[0]] * 3)

    def test_strangers_neither_end_nor_block_a_host(self):
        host, port = self.host("--game", 7)
        noise = random.Random(1)
        for index in range(200):
            link = self.dial(port)
            link.connection.sendall((b"", b"\2", b"GET / HTTP/1.1\r\n\r\n", noise.randbytes(3000))[index % 4])
        self.dial(port).send(GAME_ID, struct.pack("<II", 1, 8))
        self.assertIn("game id", self.result(self.join(port, "--game", 8), 1)["stderr"])
        self.assert_proved(host, self.join(port, "--game", 7))

    def test_idle_connections_leave_descriptors_for_the_guest(self):
        for limit in (24, 64):
            with self.subTest(limit):
                host, port = self.host(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (limit, limit)))
                for index in range(100):
                    link = self.dial(port)
                    if index % 2:
                        link.send(GAME_ID, ExtendedGuest(link).hello())
                self.assert_proved(host, self.join(port))

    def test_a_guest_redials_when_the_first_proof_is_lost(self):
        host, port = self.host()
        with socket.create_server(("127.0.0.1", 0)) as relay:
            relay.settimeout(PATIENCE)
            address = relay.getsockname()
            guest = self.join(address[1], "--timeout", PATIENCE)
            near, far = Link(relay.accept()[0]), self.dial(port)
            with near.connection, far.connection:
                far.send(GAME_ID, near.expect(GAME_ID))
                near.send(GAME_ID, far.expect(GAME_ID))
                near.connection.sendall(far.read(RECORD))
                far.connection.sendall(near.read(RECORD))
                far.read(RECORD)
            near, far = relay.accept()[0], self.dial(port).connection
        with near:
            self.relay(near, far)
        self.assert_proved(host, guest)

    def test_a_guest_with_a_full_disk_leaves_the_seat_open(self):
        host, port = self.host("--log", "host")
        guest = self.start("join", f"127.0.0.1:{port}", "--bot", "dfs", "--json", "--log", "guest",
                           preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.assertIn("cannot write guest", self.result(guest, 1)["stderr"])
        self.assertIn("open again", host.stderr.readline())
        self.assertEqual(self.assert_proved(host, self.join(port, "--log", "guest"))[0]["opponent"], "parity")

    def test_either_side_resumes_after_kill_9(self):
        host, port = self.host("--log", "host", "--delay", 20, "--password", "sesame")
        sides = {"host": host, "guest": self.join(port, "--log", "guest", "--delay", 20, "--password", "sesame")}
        for answers, names in ((6, ["guest"]), (20, ["host"]), (34, ["host", "guest"])):
            self.wait_for_answers("host", answers)
            for name in names:
                sides[name].kill()
                sides[name].wait(PATIENCE)
            for name in names:
                sides[name] = self.start("resume", name, "--json", "--delay", 20)
        self.assert_proved(sides["host"], sides["guest"])

    def test_a_guest_who_quits_has_left_and_one_who_is_killed_is_a_lost_link(self):
        ways = [(lambda guest: guest.stdin.close(), "has left the match"),
                (lambda guest: guest.send_signal(signal.SIGINT), "has left the match"),
                (lambda guest: guest.kill(), "is lost")]
        for number, (leave, told) in enumerate(ways):
            log = f"host{number}"
            host, port = self.host("--log", log, "--timeout", 2, "--delay", 0)
            guest = self.start("join", f"127.0.0.1:{port}", "--plain")
            print("random", file=guest.stdin, flush=True)
            self.assertTrue(any("Your turn" in line for line in guest.stdout))
            leave(guest)
            said = self.result(host, 1)["stderr"]
            self.assertEqual(re.findall("has left the match|is lost", said), [told])

    def test_a_full_disk_gets_a_message_and_loses_nothing(self):
        def shrink_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

        host, port = self.host("--log", "host", preexec_fn=shrink_disk)
        guest = self.join(port)
        self.assertIn("cannot write host", self.result(host, 1)["stderr"])
        self.assert_verifies("host", finished=False)
        self.assert_proved(self.start("resume", "host", "--json"), guest)

    def test_unfinished_matches_of_older_releases_resume(self):
        for sample in ("unfinished-v1", "unfinished-v2"):
            with self.subTest(sample):
                shutil.copytree(DATA / sample, self.folder, dirs_exist_ok=True)
                with socket.create_server(("127.0.0.1", 0)) as spare:
                    address = f"127.0.0.1:{spare.getsockname()[1]}"
                host = self.start("resume", "host.jsonl", "--address", address, "--json")
                self.listening(host)
                self.assert_proved(host, self.start("resume", "guest.jsonl", "--address", address, "--json"))

    def test_a_listener_gets_only_the_hellos_and_records_of_one_size(self):
        host, port = self.host("--rules", "classic,rows=1,columns=3,fleet=3", "--password", "sesame", "--log", "log")
        guest, near = self.listen_for(lambda tap: self.start("join", f"127.0.0.1:{tap}", "--password", "sesame"))
        guest.stdin.write("A1-A3\nsay the treasure is here\nA1\nA2\nA3\n")
        guest.stdin.flush()
        streams = self.relay(near.connection, self.dial(port).connection)
        result = self.result(host)
        self.assertEqual(result["fair_play"], "proved")
        self.assertIn("the treasure is here", result["stderr"])

        secrets = [b"sesame", b"treasure", b"A1-A3", b"fleet="]
        for line in (self.folder / "log").read_text().splitlines():
            secrets += [bytes.fromhex(value) for key, value in json.loads(line).items()
                        if key in ("commitment", "roll", "salt", "signature")]
        self.assertEqual(len(secrets), 4 + 2 * 5)
        for stream in streams:
            self.assertEqual([secret for secret in secrets if secret in stream], [])
            records = stream[2 + stream[1]:]
            self.assertEqual((stream[0], len(records) % RECORD), (GAME_ID, 0))
            # Padding in the clear, or a key stream that is used twice, would repeat a block.
            blocks = [records[start:start + 16] for start in range(0, len(records), 16)]
            self.assertEqual(len(set(blocks)), len(blocks))

    def test_a_guest_refuses_other_rules_and_the_host_waits_on(self):
        for args in (("--rules", "open"), ("--wire", "documented"), ("--wire", "original")):
            with self.subTest(args):
                host, port = self.host(*args)
                refusal = self.result(self.join(port, "--rules", "classic"), 2)
                self.assertRegex(refusal["error"], "'open'.*'classic'")
                self.assertIsNone(refusal["log"])
                while not re.search("only the rules 'classic'|open again", host.stderr.readline() or self.fail("it left")):
                    pass
                guest = self.join(port, "--rules", "german,touch=yes")
                self.assertEqual({self.result(side)["result"] for side in (host, guest)}, {"win", "loss"})

    def test_rules_that_are_not_understood_are_refused_by_name(self):
        for rules, cause in ((ExtendedGuest.RULES + ",mines=3", "'mines'"),
                             (ExtendedGuest.RULES.replace("alternate", "never"), "'never'"),
                             ("rows=4,columns=4", "each key")):
            with self.subTest(rules):
                guest, link = self.listen_for(self.join)
                announce_rules(link, rules)
                self.assertIn(cause, link.expect(ERROR).decode())
                self.assertIn(cause, self.result(guest, 1)["error"])

    def test_bad_arguments_are_refused_before_listening(self):
        (self.folder / "old").write_text("precious")
        for args, message in ((["--log", "old"], "never overwritten"),
                              (["--fleet", DATA / "fleets/refused/corner-touch.txt"], "touches"),
                              (["--rules", "german,rows=7,columns=7"], "no fleet fits"),
                              (["--bot", "nobody"], "density"),
                              (["--timeout", "-1"], "--timeout"),
                              (["--wire", "original", "--rules", "classic"], "'open'"),
                              (["--colour"], "unknown option")):
            self.assertIn(message, self.run_program("host", "--bind", "127.0.0.1", *args, status=2).stderr)
        self.assertEqual((self.folder / "old").read_text(), "precious")
        self.assertIn("no unfinished match", self.run_program("resume", status=2).stderr)

    def test_a_seed_fixes_the_play_but_not_the_secrets(self):
        results = [self.run_json("demo", "--seed", 5) for _ in range(2)]
        places = [(self.folder / result["log"]).read_text().splitlines() for result in results]
        fleets = [next(line for line in lines if '"place"' in line).split('"hash"')[0] for lines in places]
        self.assertEqual(*fleets)
        self.assertNotEqual(*(result["fingerprint"] for result in results))


if __name__ == "__main__":
    unittest.main()
