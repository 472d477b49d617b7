"""Discovery and partitions, between network namespaces that each test makes and removes."""

import json
import os
import subprocess
import time
import unittest

from harness import PATIENCE, wait_for
from peers import NetworkTest


def ip(*args):
    return subprocess.run(["ip", *args], check=True, capture_output=True, text=True).stdout


class Lan(NetworkTest):
    """Two machines, `left` and `right`, on one cable and nothing else."""

    def setUp(self):
        super().setUp()
        self.left, self.right = (f"battleship-{os.getpid()}-{end}" for end in "lr")
        try:
            for machine in (self.left, self.right):
                ip("netns", "add", machine)
                self.addCleanup(ip, "netns", "delete", machine)
            ip("-n", self.left, "link", "add", "lan", "type", "veth", "peer", "name", "lan", "netns", self.right)
        except (OSError, subprocess.CalledProcessError):
            self.skipTest("cannot make network namespaces here; that takes root and iproute2")
        for number, machine in enumerate((self.left, self.right), 1):
            ip("-n", machine, "address", "add", f"10.77.0.{number}/24", "dev", "lan")
            for device in ("lo", "lan"):
                ip("-n", machine, "link", "set", device, "up")

    def on(self, machine, *args):
        return self.start(*args, prefix=("ip", "netns", "exec", machine))

    def host_on_left(self, *args):
        host = self.on(self.left, "host", "--bot", "density", *args)
        self.listening(host)
        return host

    def search_from(self, machine):
        return self.on(machine, "join", "--list").communicate(timeout=PATIENCE)[0]

    def test_join_finds_the_one_game_and_plays_it(self):
        host = self.host_on_left("--name", "Ada", "--rules", "classic", "--game", 9, "--json")
        results = self.assert_proved(host, self.on(self.right, "join", "--bot", "dfs", "--json"))
        self.assertRegex(results[1]["stderr"], r"Ada +classic +10\.77\.0\.1:7420")

    def test_a_search_with_rules_joins_only_a_game_that_has_them(self):
        self.host_on_left("--name", "Ada", "--rules", "classic", "--port", 7001)
        host = self.host_on_left("--name", "Bo", "--rules", "hasbro", "--port", 7002, "--json")
        refusal = self.result(self.on(self.right, "join", "--rules", "russian", "--bot", "dfs", "--json"), 2)
        self.assertRegex(refusal["error"], "'classic'.*'russian'")
        self.assert_proved(host, self.on(self.right, "join", "--rules", "hasbro", "--bot", "dfs", "--json"))

    def test_the_timeout_bounds_a_name_lookup(self):
        (self.folder / "resolv.conf").write_text("nameserver 127.0.0.1\noptions timeout:30 attempts:5\n")
        # A name server that never answers, for as long as the program runs.
        script = ("import socket, subprocess, sys; server = socket.socket(type=socket.SOCK_DGRAM);"
                  "server.bind(('127.0.0.1', 53));"
                  "subprocess.run(['mount', '--bind', 'resolv.conf', '/etc/resolv.conf'], check=True);"
                  "sys.exit(subprocess.run(sys.argv[1:]).returncode)")
        for args in (("join", "ada.test"), ("host", "--bind", "ada.test")):
            process = self.start(*args, "--bot", "dfs", "--timeout", 1,
                                 prefix=("ip", "netns", "exec", self.left, "python3", "-c", script))
            self.assertIn("timed out looking up", process.communicate(timeout=PATIENCE)[1])

    def test_a_host_answers_only_where_it_is_bound(self):
        self.host_on_left("--name", "Everywhere", "--port", 7001, "--password", "x")
        self.host_on_left("--name", "Cable", "--port", 7002, "--bind", "10.77.0.1")
        self.host_on_left("--name", "Private", "--port", 7003, "--bind", "127.0.0.1")
        outside, inside = self.search_from(self.right), self.search_from(self.left)
        self.assertRegex(outside, r"1\. Cable .*:7002\n.*2\. Everywhere .*:7001 +\(password\)\n$")
        self.assertRegex(inside, r"3\. Private .*127\.0\.0\.1:7003\n$")

    def test_a_waiting_host_sends_nothing_and_shows_the_join_command(self):
        host = self.host_on_left("--game", 3)
        wait_for(lambda: "battleship join 10.77.0.1:7420 --game 3" in host.stdout.readline(), "the command")
        counters = [line.split() for line in ip("netns", "exec", self.left, "cat", "/proc/net/snmp").splitlines()
                    if line.startswith("Udp:")]
        self.assertEqual(dict(zip(*counters))["OutDatagrams"], "0")

    def test_no_games(self):
        self.assertIn("no games found", self.on(self.right, "join").communicate(timeout=PATIENCE)[1])

    def test_a_browser_that_drops_off_the_network_is_seen_to_be_away(self):
        def curl(machine, route, *args):
            return ["ip", "netns", "exec", machine, "curl", "-sSN", "--noproxy", "*", *args,
                    "http://10.77.0.1:7421/api/" + route]

        def ask(route, *args):
            return json.loads(subprocess.check_output(curl(self.left, route, *args)))

        self.assertIn("web on", self.on(self.left, "serve").stderr.readline())
        made = ask("matches", "--json", json.dumps({"name": "Ada", "opponent": "easy"}))
        match = "matches/" + made["match"]
        with subprocess.Popen(curl(self.right, match + "/events", "-H", "Authorization: Bearer " + made["token"]),
                              stdout=subprocess.PIPE) as phone:
            try:
                self.assertIn(b'"away":false', phone.stdout.readline())
                # Without its address the phone says nothing at all, while the server's link stays up.
                ip("-n", self.right, "address", "flush", "dev", "lan")
                wait_for(lambda: time.sleep(1) or ask(match)["seats"][0]["away"], "the absence")
            finally:
                phone.kill()

    def test_a_match_outlives_a_partition(self):
        host = self.host_on_left("--log", "host", "--delay", 30, "--json")
        guest = self.on(self.right, "join", "10.77.0.1", "--bot", "dfs", "--delay", 30, "--json")
        log = self.folder / "host"
        wait_for(lambda: log.exists() and log.read_text().count('"answer"') >= 6, "some moves")
        ip("-n", self.left, "link", "set", "lan", "down")
        for process in (host, guest):
            self.assertIn("is lost: it went silent", process.stderr.readline())
        ip("-n", self.left, "link", "set", "lan", "up")
        self.assert_proved(host, guest)


if __name__ == "__main__":
    unittest.main()
