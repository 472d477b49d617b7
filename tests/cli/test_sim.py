"""`sim` and `fleet random`."""

import os
import pty
import re
import subprocess
import unittest

from harness import ProgramTest

CLASSIC = ("--rules", "classic", "--seed", 7)


class SimTest(ProgramTest):
    def fleets(self, count, *options):
        return self.run_program("fleet", "random", "--count", count, *CLASSIC, *options).stdout

    def sim(self, *options):
        result = self.run_json("sim", "--strategy", "density", *CLASSIC, *options)
        self.assertGreater(result.pop("seconds"), 0)
        return result

    def save(self, content):
        path = self.folder / "fleets.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def refusal(self, path):
        return self.run_program("sim", "--fleets", path, *CLASSIC, status=2).stderr

    def test_random_fleets_are_canonical_and_fixed_by_the_seed(self):
        lines = self.fleets(50).splitlines()
        self.assertEqual(len(set(lines)), 50)
        self.assertEqual(self.run_json("fleet", "random", "--count", 2, *CLASSIC)["fleets"], lines[:2])
        checked = self.run_program("fleet", "check", "--rules", "classic", self.save(lines[-1]))
        self.assertEqual(checked.stdout, lines[-1] + "\n")

    def test_only_tight_rules_get_a_notice(self):
        self.assertIn("may not be uniform", self.run_program("fleet", "random", "--rules", "german,rows=7").stderr)
        self.assertEqual(self.run_program("fleet", "random").stderr, "")

    def test_the_result_is_the_same_at_any_thread_count_and_from_a_file(self):
        for placer, games in (("uniform", 3000), ("hidden", 40)):
            expected = self.sim("--games", games, "--placer", placer, "--threads", 1)
            self.assertEqual(sum(expected["histogram"].values()), games)
            self.assertEqual(self.sim("--games", games, "--placer", placer, "--threads", 5), expected)
            self.assertEqual(self.sim("--fleets", self.save(self.fleets(games, "--placer", placer))), expected)

    def test_the_report_gives_the_figures_and_a_histogram(self):
        figures = self.sim("--games", 500)
        done = self.run_program("sim", "--games", 500, *CLASSIC)
        self.assertIn(f"{figures['mean']:.3f} +/- {figures['stderr']:.3f}", done.stdout)
        self.assertIn(f"50%: {figures['percentiles']['50']}", done.stdout)
        shares = re.findall(r"^ +\d+-\d+ +([\d.]+)%", done.stdout, re.MULTILINE)
        self.assertAlmostEqual(sum(map(float, shares)), 100)
        self.assertEqual(done.stderr, "")

    def test_a_file_reads_the_same_however_it_was_saved(self):
        clean = self.fleets(2500)  # Long enough that lines and characters straddle blocks.
        expected = self.sim("--fleets", self.save(clean))
        titled = "My fleets\n\nship 1;ship 2\n" + clean.replace(" ", ";") + ";;;;\n# done\n"
        for name, content in {
            "titles": titled,
            "carriage returns": clean.replace("\n", "\r").rstrip(),
            "dashes": clean.lower().replace("-", "\u2013").encode("utf-8-sig"),
            "PowerShell": clean.replace("\n", "\r\n").encode("utf-16"),
        }.items():
            with self.subTest(name):
                self.assertEqual(self.sim("--fleets", self.save(content)), expected)
        piped = self.run_program("sim", "--fleets", "-", *CLASSIC, stdin=clean)
        self.assertIn(f"{expected['mean']:.3f}", piped.stdout)

    def test_a_bad_file_is_refused_with_the_line(self):
        clean = self.fleets(2500).replace("\n", "\r\n")
        overlap = "A1-A5 A1-D1 F1-F3 H1-H3 J1-J2\n"
        self.assertRegex(self.refusal(self.save(clean + overlap)), "line 2501: .*overlaps")
        self.assertRegex(self.refusal(self.save(overlap + clean)), "line 1: .*overlaps")
        self.assertIn("line 2502: ", self.refusal(self.save(clean + "\nnonsense\n" + clean)))
        self.assertIn("no fleets", self.refusal(self.save("# empty\n")))
        self.assertIn("longer than the limit", self.refusal(self.save("x" * 2_000_000)))
        self.assertIn("missing.txt: cannot read", self.refusal("missing.txt"))
        os.truncate(self.save(clean), 1_000_000_001)
        self.assertIn("too large", self.refusal("fleets.txt"))

    def test_bad_arguments_name_the_cause(self):
        for options, cause in ((("--strategy", "best"), "density"), (("--placer", "edge"), "hidden"),
                               (("--games", 0), "--games"), (("--games", 1, "--fleets", "x"), "--fleets")):
            self.assertIn(cause, self.run_program("sim", *options, status=2).stderr)

    def test_a_terminal_shows_progress(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.env["TERM"] = "xterm"
        self.start("sim", "--games", 10**10, "--threads", 1, *CLASSIC, stderr=terminal, stdout=subprocess.DEVNULL)
        os.close(terminal)
        self.assertRegex(os.read(screen, 200).decode(), r"\[-+\] +0% .*/10,000,000,000 games .* left")


if __name__ == "__main__":
    unittest.main()
