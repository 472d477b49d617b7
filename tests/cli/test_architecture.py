"""Holds the code to the tables of docs/architecture.md: who may include, embed and link what."""

import re
import unittest

from harness import ROOT

ARCHITECTURE = (ROOT / "docs/architecture.md").read_text()
WITHOUT_IO = [f"src/{name}" for name in ("core", "strategies", "training", "record", "play", "analysis", "table",
                                         "html", "api", "wasm")]
# Every other header of the C++ library, and any of the system's, counts as I/O. <mutex> and <atomic> start no thread.
PURE_HEADERS = set("""algorithm array atomic bit bitset cassert cctype charconv chrono climits cmath compare concepts
    cstddef cstdint cstdlib cstring deque emmintrin.h exception functional immintrin.h initializer_list iosfwd iterator
    limits list map memory mutex numbers numeric optional queue ranges set span stdexcept string string_view tuple
    type_traits unordered_map unordered_set utility variant vector""".split())
READS_A_CLOCK = re.compile(r"::now\(|\b(clock_gettime|gettimeofday|localtime|random_device)|std::(time|clock)\(")
# These name a log's path in a signature, and src/files reads it.
MAY_NAME_A_PATH = {"src/record/match_log.h"}


def table(folder_pattern):
    """Maps the folder in the first column of each row to those in its last."""
    rows = re.findall(rf"^\| `({folder_pattern})` \|.*\|(.*)\|$", ARCHITECTURE, re.MULTILINE)
    return {folder: set(re.findall(r"\w+/\w+", others)) for folder, others in rows}


USES = table(r"src/\w+|kit/\w+|parlour")


def folders(*tops):
    return {str(path.relative_to(ROOT)) for top in tops for path in (ROOT / top).glob("*/") if path.is_dir()}


def sources(folder):
    return {str(path.relative_to(ROOT)) for pattern in ("*.h", "*.cpp") for path in (ROOT / folder).rglob(pattern)}


def reach(folder):
    return {folder}.union(*map(reach, USES[folder]))


def our_includes(source):
    names = re.findall(r'#include "((?:battleship|kit)/.*\.h)"', (ROOT / source).read_text())
    return {name.replace("battleship/", "src/") for name in names}


def needed_by(folder):
    """Its files, the headers that those include in turn, and the source beside each such header."""
    found, pending = set(), sources(folder)
    while pending:
        source = pending.pop()
        found.add(source)
        beside = source.removesuffix(".h") + ".cpp"
        is_linked = source.startswith("kit/") and (ROOT / beside).exists()
        pending |= (our_includes(source) | ({beside} if is_linked else set())) - found
    return found


def outside_headers(source):
    """Those that are not pure parts of the C++ library."""
    return set(re.findall(r"#include <(.*)>", (ROOT / source).read_text())) - PURE_HEADERS


class Arrows(unittest.TestCase):
    def test_the_tables_list_every_folder(self):
        self.assertEqual(set(USES), folders("src", "kit") | {"parlour"})

    def test_no_include_goes_against_the_arrows(self):
        for folder in USES:
            for source in sources(folder):
                included = {"/".join(name.split("/")[:2]) for name in our_includes(source) if name.count("/") > 1}
                self.assertLessEqual(included, reach(folder), source)

    def test_each_part_of_the_page_is_embedded_only_where_the_table_says(self):
        embedded_by = {part: set() for part in folders("page")}
        for folder in USES:
            for source in sources(folder):
                for name in re.findall(r'#include "embedded/(?!\w+\.sql)(\w+)', (ROOT / source).read_text()):
                    # TweetNaCl.js and connect.py come from outside page/, and are served with the live page.
                    embedded_by["page/live" if name in ("nacl", "connect") else f"page/{name}"].add(folder)
        self.assertEqual(embedded_by, table(r"page/\w+"))

    def test_the_folders_without_io_have_no_thread_file_socket_clock_or_icu(self):
        for folder in WITHOUT_IO:
            self.assertTrue(sources(folder), folder)
            self.assertFalse(reach(folder) & {"kit/unicode", "kit/files", "kit/process"}, folder)
        for source in sorted(set().union(*map(needed_by, WITHOUT_IO))):
            with self.subTest(source):
                allowed = r"fmt/(format|compile)\.h|nlohmann/|kainjow/|sodium\.h"
                if source in MAY_NAME_A_PATH:
                    allowed += "|filesystem"
                self.assertEqual([name for name in outside_headers(source) if not re.match(allowed, name)], [])
                self.assertIsNone(READS_A_CLOCK.search((ROOT / source).read_text()))

    def test_core_and_strategies_include_no_library_but_fmt(self):
        # test_package.py builds them with nothing else.
        self.assertEqual(reach("src/strategies"), {"src/strategies", "src/core", "kit/text"})
        for source in needed_by("src/strategies") | needed_by("src/core"):
            self.assertEqual([name for name in outside_headers(source) if not name.startswith("fmt/")], [], source)


if __name__ == "__main__":
    unittest.main()
