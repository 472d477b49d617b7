"""Holds the manual to the program: its commands run, its links lead somewhere, its arrows are true."""

import os
import re
import shlex
import subprocess
import unittest
from pathlib import Path

from harness import PATIENCE, PROGRAM, ROOT, ProgramTest

PAGES = [ROOT / "README.md", ROOT / "protocol.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


class Docs(ProgramTest):
    def commands(self):
        listing = self.run_program("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        return re.findall(r"^  (\S+(?: \S+)?)  ", listing, re.MULTILINE)

    def test_the_commands_of_each_page_run(self):
        self.env["PATH"] = f"{Path(PROGRAM).parent}{os.pathsep}{self.env['PATH']}"
        for page in PAGES:
            with self.subTest(page.name):
                folder = self.folder / page.stem
                folder.mkdir()
                (folder / "examples").symlink_to(ROOT / "examples")
                (folder / "run").symlink_to(PROGRAM)
                done = subprocess.run(["bash", "-euxc", "\n".join(blocks(page, "sh"))], cwd=folder, env=self.env,
                                      stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=5 * PATIENCE)
                self.assertEqual(done.returncode, 0, done.stderr[-3000:])

    def test_commands_that_cannot_run_here_use_real_options(self):
        helps = {command: self.run_program(*command.split(), "--help").stdout for command in self.commands()}
        lines = [line for page in PAGES for block in blocks(page, "console") for line in block.splitlines()]
        for text in helps.values():
            self.assertIn("Examples:\n", text)
            lines += text.split("Examples:\n")[1].splitlines()
        checked = 0
        for line in lines:
            if not (match := re.match(r"\s*(?:\$ )?(?:battleship|\./run) ([a-z][^|#]*)", line)):
                continue
            words = shlex.split(match[1].rstrip("\\"))
            command = " ".join(words[:2]) if words[0] == "fleet" else words[0]
            for option in (word.split("=")[0] for word in words if word.startswith("--")):
                self.assertRegex(helps[command], rf"(?m)^  {option}\b", line)
                checked += 1
        self.assertGreater(checked, 40)

    def test_every_command_knows_its_version(self):
        for command in ["", *self.commands()]:
            self.assertRegex(self.run_program(*command.split(), "--version").stdout, r"^battleship \d+\.\d+\.\d+\n$")

    def test_links_lead_somewhere_and_the_readme_lists_every_page(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
        for page in PAGES[1:]:
            self.assertIn(f"]({page.relative_to(ROOT)})", PAGES[0].read_text())

    def test_no_include_goes_against_the_arrows(self):
        table = re.findall(r"^\| `(src/\w+|kit/\w+|parlour)` \|.*\|(.*)\|$",
                           (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
        uses = {folder: set(re.findall(r"\w+/\w+", used)) for folder, used in table}
        folders = {str(path.relative_to(ROOT)) for top in ("src", "kit") for path in (ROOT / top).glob("*/")}
        self.assertEqual(set(uses), folders | {"parlour"})

        def reach(folder):
            return {folder}.union(*map(reach, uses[folder]))

        for folder in uses:
            for source in [*(ROOT / folder).rglob("*.h"), *(ROOT / folder).rglob("*.cpp")]:
                included = re.findall(r'#include "((?:battleship|kit)/\w+)/', source.read_text())
                self.assertLessEqual({path.replace("battleship/", "src/") for path in included}, reach(folder), source)


if __name__ == "__main__":
    unittest.main()
