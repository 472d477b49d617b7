"""Holds the manual to the program: its commands run, and its links lead somewhere."""

import re
import shlex
import unittest

from harness import ROOT, ProgramTest
from manual import Reader, enter_own_network, has_own_network

PAGES = [ROOT / "README.md", ROOT / "protocol.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
# These have no command, or only commands that build or measure.
NOTHING_TO_RUN = {"protocol.md", "CHANGELOG.md", "architecture.md", "browser.md", "fair-play.md", "library.md",
                  "logs.md"}
# The program must get as far as looking for what these commands make up.
REFUSALS = {
    "contests.md": {r"class\.txt": "cannot read class.txt"},
    "network.md": {r"resume game\.jsonl": "cannot read game.jsonl", r"resume$": "there is no unfinished match"},
    "club.md": {"3f2a9c81d04e": "no player has the ID '3f2a9c81d04e'"},
}


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text())
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose)}


class Docs(ProgramTest):
    def commands(self):
        listing = self.run_program("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        return re.findall(r"^  (\S+(?: \S+)?)  ", listing, re.MULTILINE)

    def test_the_commands_of_each_page_run(self):
        # The page on Python needs the package, so python/tests runs it, and the README's Python too.
        for page in (page for page in PAGES if page.name != "python.md"):
            with self.subTest(page.name):
                reader = Reader(self.folder / page.stem, self.env, REFUSALS.get(page.name, {}))
                reader.follow(page.read_text())
                if reader.commands_skipped:
                    self.skipTest(f"no network namespace can be made here for {reader.commands_skipped}")
                self.assertEqual(not reader.commands_run, page.name in NOTHING_TO_RUN, "see NOTHING_TO_RUN")

    def test_a_wrong_command_fails_in_every_kind_of_block(self):
        cases = [("sh", "battleship sim --gamez 1\ntrue", "--gamez"),
                 ("sh", "battleship simulate | cat", "simulate"),
                 ("bash", "battleship demo", "would not be tested"),
                 ("console", "battleship demo", "must start with a prompt"),
                 ("console", "$ battleship play --level harder", "harder"),
                 ("console", "$ parlour chess", "chess"),
                 ("console", "$ battleship replay made-up.jsonl --verfy", "should be refused"),
                 ("console", "$ batleship play", "batleship"),
                 ("console", "$ ./check everything", "everything"),
                 ("console", "$ cmake -B build -DBATTLESHIP_BENCHES=ON", "BATTLESHIP_BENCHES"),
                 ("console", "$ bench/web_bench.py --watchers 2", "--watchers"),
                 ("console", "$ build/bench/battleship_bench --benchmark_filter='Sink|Swim'", "'Swim'")]
        if has_own_network():
            cases += [("console", "$ battleship serve --port none", "none"),
                      ("console", "$ curl -s localhost:7421/api/nowhere", "ended with 22")]
        for number, (language, block, cause) in enumerate(cases):
            reader = Reader(self.folder / str(number), self.env, {"made-up": "cannot read made-up.jsonl"})
            with self.subTest(block), self.assertRaisesRegex(AssertionError, cause):
                reader.follow(f"```{language}\n{block}\n```\n")

    def test_the_examples_in_the_help_use_real_options(self):
        helps = {command: self.run_program(*command.split(), "--help").stdout for command in self.commands()}
        lines = []
        for text in helps.values():
            self.assertIn("Examples:\n", text)
            lines += text.split("Examples:\n")[1].splitlines()
        checked = 0
        for line in lines:
            if not (match := re.match(r"\s*battleship ([a-z][^|#]*)", line)):
                continue
            words = shlex.split(match[1].rstrip("\\"))
            command = " ".join(words[:2]) if words[0] == "fleet" else words[0]
            for option in (word.split("=")[0] for word in words if word.startswith("--")):
                self.assertRegex(helps[command], rf"(?m)^  {option}\b", line)
                checked += 1
        self.assertGreater(checked, 30)

    def test_every_command_knows_its_version(self):
        for command in ["", *self.commands()]:
            self.assertRegex(self.run_program(*command.split(), "--version").stdout, r"^battleship \d+\.\d+\.\d+\n$")

    def test_links_lead_somewhere_and_the_readme_lists_every_page(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))
        for page in PAGES[1:]:
            self.assertIn(f"]({page.relative_to(ROOT)})", PAGES[0].read_text())

    def test_the_pages_that_the_code_names_exist(self):
        folders = "bench", "cmake", "examples", "kit", "packaging", "page", "parlour", "src", "tools"
        files = (path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file())
        for source in (path for path in files if path.suffix != ".pyc"):
            for page in re.findall(r"\bdocs/[\w-]+\.md", source.read_text(errors="replace")):
                self.assertTrue((ROOT / page).exists(), f"{source}: {page}")


if __name__ == "__main__":
    enter_own_network()
    unittest.main()
