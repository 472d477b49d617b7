import random
import unittest

from harness import DATA, ProgramTest

FLEETS = DATA / "fleets"
CANONICAL = (FLEETS / "same" / "canonical.txt").read_text()


class FleetCheckTest(ProgramTest):
    def check(self, content, status=0):
        (self.folder / "fleet.txt").write_bytes(content)
        return self.run_program("fleet", "check", "fleet.txt", status=status)

    def test_prints_the_canonical_fleet_whatever_the_encoding(self):
        text = (FLEETS / "same" / "notepad.txt").read_text(encoding="utf-8-sig")
        for encoding in ("utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac-roman"):
            with self.subTest(encoding):
                self.assertEqual(self.check(text.encode(encoding)).stdout, CANONICAL)

    def test_reads_standard_input_and_heeds_the_rules(self):
        done = self.run_program("fleet", "check", "-", "--rules", "classic,fleet=1+2", stdin="c3\nb1 a1")
        self.assertEqual(done.stdout, "A1-B1 C3-C3\n")

    def test_a_refusal_names_the_file_the_line_and_the_cause(self):
        done = self.run_program("fleet", "check", FLEETS / "refused" / "overlap.txt", status=2)
        self.assertIn("overlap.txt: line 7: C9-D9 overlaps C8-C10", done.stderr)
        self.assertEqual(done.stdout, "")

    def test_the_limit_is_one_megabyte(self):
        padded = (CANONICAL + "# padding\n" * 100_000).encode()
        self.assertEqual(self.check(padded[:1_000_000]).stdout, CANONICAL)
        self.assertIn("1 MB", self.check(padded[:1_000_001], status=2).stderr)

    def test_junk_is_refused_in_words_that_are_safe_to_print(self):
        for junk in (random.Random(1).randbytes(100_000), b"Start,Length\nA1,\x1b]0;x\x07\n", b"\0" * 99):
            self.assertRegex(self.check(junk, status=2).stderr, r"\Abattleship: [^\x00-\x1f]+\n\Z")


if __name__ == "__main__":
    unittest.main()
