"""Which of the machine's addresses go into links, each time in a new network namespace."""

import json
import subprocess
import unittest

from harness import ProgramTest

UNSHARE = ["unshare", "--map-root-user", "--net", "sh", "-ec"]


def device(name, address, has_carrier=True):
    return (f"ip link add {name} type veth peer name {name}-end; ip address add {address}/24 dev {name}; "
            f"ip link set {name} up; " + (f"ip link set {name}-end up; " if has_carrier else ""))


DEAD = device("docker0", "172.17.0.1", has_carrier=False)
LIVE = device("virbr0", "192.168.122.1") + device("eth0", "10.1.0.5") + device("wlan0", "10.2.0.5")


class Interfaces(ProgramTest):
    def on_machine(self, setup, *args):
        if subprocess.run([*UNSHARE, DEAD], capture_output=True).returncode != 0:
            self.skipTest("cannot make network namespaces here, so the choice of an address is not tested")
        return self.start(*args, prefix=[*UNSHARE, f'ip link set lo up; {setup} exec "$@"', "sh"])

    def test_the_order_of_the_links(self):
        for setup, addresses in [
                (DEAD, ["127.0.0.1"]),
                (DEAD + LIVE, ["10.1.0.5", "10.2.0.5", "192.168.122.1"]),
                (DEAD + LIVE + "ip route add default via 10.1.0.1 metric 600; ip route add default dev wlan0 metric 99;"
                 "ip route add default via 172.17.0.9 metric 1;", ["10.2.0.5", "10.1.0.5", "192.168.122.1"]),
                (LIVE + "ip address add 10.3.0.5/24 dev wlan0 label wlan0:1; ip route add default via 10.3.0.1;",
                 ["10.3.0.5", "10.2.0.5", "10.1.0.5", "192.168.122.1"])]:
            server = self.on_machine(setup, "serve", "--json")
            printed = json.loads(server.stdout.readline())
            links = [f"http://{address}:7421/" for address in addresses]
            self.assertEqual([printed["link"], *printed.get("other_links", [])], links)
            self.assertEqual(server.stderr.readline(), f"web on {links[0]}\n")

    def test_people_are_shown_the_others(self):
        for args, last in (["serve"], "Ctrl-C"), (["host", "--web", "--plain"], "join 192.168.122.1"):
            shown = ""
            for line in self.on_machine(DEAD + LIVE + "ip route add default via 10.2.0.1;", *args).stdout:
                shown += line
                if last in line:
                    break
            self.assertRegex(shown, r"open http://10\.2\.0\.5:7421/.*\n.* http://10\.1\.0\.5:7421/\n")
            self.assertNotIn("172.17", shown)


if __name__ == "__main__":
    unittest.main()
