"""Positions with no order of shots: `odds --board`, and their questions in `odds --batch`."""

import json
import unittest

from harness import DATA, ProgramTest

BOARDS = DATA / "notation"
LABELLED = ("odds", "--rules", "classic,touch=no", "--board", BOARDS / "board-labelled.txt")
UNMARKED = ("odds", "--rules", "sploosh", "--board", BOARDS / "board-unmarked-sinking.txt")
MARKS = ("--marks", "miss=O,hit=X,sunk=Z")
SMALL = ("--rules", "classic,rows=3,columns=4,fleet=3+2")


class BoardTest(ProgramTest):
    def batch(self, *questions, status=0):
        done = self.run_program("odds", "--batch", *SMALL, stdin="\n".join(map(json.dumps, questions)), status=status)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_the_samples_have_their_counts(self):
        odds = self.run_json(*LABELLED, *MARKS)
        self.assertEqual((odds["layouts"], odds["best"]), ("866864", "E5"))
        self.assertEqual(odds["cells"][7][1], 0)  # The miss in column H is H2.
        self.assertEqual(self.run_json(*UNMARKED, "--sunk-count", 1)["layouts"], "4826")

    def test_other_symbols_need_marks(self):
        done = self.run_program(*LABELLED, status=2)
        self.assertRegex(done.stderr, r"board-labelled.txt: line 3: 'Z' at B2 .*--marks")
        self.assertEqual(done.stdout, "")

    def test_each_option_points_to_the_other(self):
        self.assertIn("--board", self.run_program("odds", "--shots", BOARDS / "board-symbols.txt", status=2).stderr)
        self.assertIn("--shots", self.run_program("odds", "--board", BOARDS / "shots-kill.txt", status=2).stderr)

    def test_the_map_lies_as_the_file_does(self):
        self.assertRegex(self.run_program(*LABELLED, *MARKS).stdout, r"(?m)^ +A +B .*\n 1 .*\n 2 +\. +S +S ")
        self.assertRegex(self.run_program(*LABELLED, *MARKS, "--letters", "rows").stdout, r"(?m)^B +\. +S +\. ")

    def test_the_text_has_the_ships_left_and_the_advice(self):
        text = self.run_program("odds", *SMALL, "--board", "-", stdin="SS.M\nMMHM\n....\n").stdout
        self.assertIn("Ships left: 3\nLayouts:    1 (exact)\n\nThe best shot is A3, a certain hit.\n", text)
        self.assertIn("Ships left: 4, and 1 of these: 3 2\n", self.run_program(*UNMARKED, "--sunk-count", 1).stdout)

    def test_a_file_from_windows(self):
        text = "S\tS\t\tM\r\nM\tM\tH\tM\r\n\t\t\t\r\n\t\t\t\r\n\t\t\t\r\n"
        for encoding in ("utf-16", "utf-8-sig"):
            (self.folder / "board.txt").write_bytes(text.encode(encoding))
            self.assertEqual(self.run_json("odds", *SMALL, "--board", "board.txt")["layouts"], "1")

    def test_an_unmarked_board_gets_a_notice(self):
        self.assertIn("has no shots", self.run_program("odds", *SMALL, "--board", "-", stdin="????\n" * 3).stderr)

    def test_options_that_do_not_go_together(self):
        for options, cause in [(("--board", "-", "--shots", "-"), "not both"), (("--board", "-", "--batch"), "--board"),
                               (("--marks", "miss=O"), "needs --board"), (("--sunk-count", 1), "needs --board"),
                               (("--board", "-", "--sunk-count", 3), "--sunk-count"),
                               (("--board", "-", "--sunk-count", 1), "A1 is marked sunk"),
                               (("--board", "-", "--marks", "O"), "--marks: 'O'")]:
            with self.subTest(options):
                done = self.run_program("odds", *SMALL, *options, stdin="SS..\n....\n....\n", status=2)
                self.assertIn(cause, done.stderr)

    def test_a_batch_answers_positions_as_a_board_does(self):
        (self.folder / "board.txt").write_text("SS.M\n..H.\n....\n")
        marked, empty, other = self.batch(
            {"misses": ["A4"], "hits": ["B3"], "sunk": ["A1", "A2"], "id": 7}, {},
            {"rules": "sploosh", "misses": ["D4", "E5", "F5"], "hits": ["D6", "E6", "F6"], "sunk_count": 1})
        self.assertEqual(marked, self.run_json("odds", *SMALL, "--board", "board.txt"))
        self.assertLessEqual(self.run_json("odds", *SMALL).items(), empty.items())
        self.assertEqual(other["layouts"], "4826")

    def test_a_batch_refuses_what_it_might_misread(self):
        refused = [({"shots": ["A1 miss"], "hits": []}, "beside"), ({"moves": ["A1 miss"]}, "'moves'"),
                   ({"position": "A1 miss"}, "'position'"), ({"hits": [], "mises": ["A1"]}, "'mises'"),
                   ({"sunkCount": 1}, "'sunkCount'"), ({"hits": ["K1"]}, "off the board"), ([], "looks like"),
                   ({"sunk": ["A1"]}, "fleet")]
        answers = self.batch(*(question for question, _ in refused), status=2)
        for line, (answer, (_, cause)) in enumerate(zip(answers, refused, strict=True), 1):
            self.assertIn(cause, answer["error"])
            self.assertEqual(answer["line"], line)
        self.assertIn("mend", answers[-1])


if __name__ == "__main__":
    unittest.main()
