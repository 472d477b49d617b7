"""What we ship: the .deb's contents and a build from a git URL, both outside the checkout."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT, ProgramTest


class Package(ProgramTest):
    def sh(self, *args, cwd=None):
        done = subprocess.run(list(map(str, args)), cwd=cwd or self.folder, env=self.env, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, f"{args}\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
        return done

    def build_example(self, source, *options):
        self.sh("cmake", "-S", source, "-B", "example", *options)
        self.sh("cmake", "--build", "example", "--parallel", os.cpu_count())
        table = self.sh("example/my_strategy", 100).stdout
        self.assertLess(table.index("open-sea"), table.index("random", table.index("Elo")), table)

    def assert_plays_demo(self, program):
        self.assertIn("Fair play is proved", self.sh(program, "demo").stdout)

    def complete_in_bash(self, script, *words):
        call = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _battleship "$1" "${@: -1}" "${@: -2:1}"'
        return self.sh("bash", "-c", call + '; echo "${COMPREPLY[@]}"', script, "battleship", *words).stdout.split()

    def test_the_deb(self):
        self.sh("cpack", "--config", Path(PROGRAM).parent / "CPackConfig.cmake", "-B", self.folder)
        (package,) = self.folder.glob("battleship_*.deb")
        depends = self.sh("dpkg-deb", "--field", package, "Depends").stdout
        for library in ("libc6", "libstdc++6", "libsodium", "libncursesw", "libfmt"):
            self.assertIn(library, depends)
        self.sh("dpkg-deb", "--extract", package, "root")
        usr = self.folder / "root" / "usr"
        self.assert_plays_demo(usr / "bin" / "battleship")
        if "PARLOUR" in os.environ:
            self.assertEqual(self.sh(usr / "bin" / "parlour", "perft", "reversi", "--depth", 3).stdout, "56\n")
            self.assertEqual(self.sh("man", "--warnings", "-l", usr / "share/man/man6/parlour.6").stderr, "")
        self.assertIn("battleship serve", (usr / "lib/systemd/system/battleship.service").read_text())
        self.assertEqual(list(usr.parent.rglob("*.wants")), [], "the unit must not be enabled")
        self.assertIn("Usage", self.sh(usr / "bin" / "battleship-backup", "--help").stdout)
        self.assertIn("MIT License", (usr / "share/doc/battleship/copyright").read_text())

        page = self.sh("man", "--warnings", "-l", usr / "share/man/man6/battleship.6")
        self.assertEqual(page.stderr, "")
        self.assertIn("--turn-clock", page.stdout)

        bash = usr / "share/bash-completion/completions/battleship"
        self.assertEqual(self.complete_in_bash(bash, "re"), ["resume", "replay"])
        self.assertEqual(self.complete_in_bash(bash, "fleet", ""), ["check", "random"])
        self.assertEqual(self.complete_in_bash(bash, "host", "--tu"), ["--turn-clock"])
        self.assertEqual(self.complete_in_bash(bash, "sim", "--strategy", "d"), ["dfs", "dfs-density", "density"])
        zsh = '_arguments() { print -l -- "$@" }; words=(battleship host --); CURRENT=3; source $1'
        specs = self.sh("zsh", "-c", zsh, "zsh", usr / "share/zsh/vendor-completions/_battleship").stdout
        self.assertRegex(specs, r"--rules=\[.*\]:RULES:\(german open classic russian hasbro salvo pigeon8 pigeon9 sploosh\)")

        headers = sorted((usr / "include").rglob("*.h"))
        for header in headers:
            self.assertNotRegex(header.read_text(), r"#include <(asio|nlohmann|fmt|sodium|n?curses)")
        named = re.findall(r"`(?:\w+/)?(\w+\.h)`", (ROOT / "docs/library.md").read_text())
        self.assertLessEqual({"rules.h", *named}, {header.name for header in headers})
        (self.folder / "all.cpp").write_text("".join(f'#include "{header}"\n' for header in headers))
        self.sh("c++", "-std=c++20", "-fsyntax-only", "-I", usr / "include", "all.cpp")
        self.build_example(usr / "share/doc/battleship/examples/strategy", f"-DCMAKE_PREFIX_PATH={usr}")

    def test_a_build_from_a_git_url(self):
        # A repository of the working tree, so that what is tested is what is about to be committed.
        origin = self.folder / "origin"
        shutil.copytree(ROOT, origin, ignore=shutil.ignore_patterns(".git", "build*", ".cache"))
        git = ("git", "-c", "user.name=test", "-c", "user.email=test@localhost")
        for command in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Test"]):
            self.sh(*git, *command, cwd=origin)
        # Unoptimised code is quick to build.
        self.build_example(origin / "examples/strategy", f"-DBATTLESHIP_GIT_URL=file://{origin}",
                           "-DCMAKE_BUILD_TYPE=None")

    def test_core_and_strategies_need_only_fmt(self):
        (self.folder / "CMakeLists.txt").write_text(f"""
            cmake_minimum_required(VERSION 3.22)
            project(mine LANGUAGES CXX)
            set(BATTLESHIP_ENGINE_ONLY ON)
            add_subdirectory("{ROOT}" battleship)
            add_executable(mine mine.cpp)
            target_link_libraries(mine PRIVATE battleship::strategies)""")
        (self.folder / "mine.cpp").write_text("""
            #include <battleship/strategies/built_in.h>
            #include <iostream>
            int main() {
              battleship::Random random(1);
              std::cout << battleship::makeUniformPlacer(battleship::Rules::parse("classic"))->place(random).size();
            }""")
        absent = (f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("PkgConfig", "Threads", "nlohmann_json"))
        self.sh("cmake", "-G", "Unix Makefiles", "-B", "build", *absent)
        self.sh("cmake", "--build", "build")
        self.assertEqual(self.sh("build/mine").stdout, "5")
        link = (self.folder / "build/CMakeFiles/mine.dir/link.txt").read_text()
        self.assertEqual(set(re.findall(r"(?:/lib| -l)(\w+)(?=\.a|\.so|\s)", link)),
                         {"battleship_strategies", "battleship_core", "battleship_kit_text", "fmt"})


if __name__ == "__main__":
    unittest.main()
