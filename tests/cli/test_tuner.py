"""The program that makes expert's weights, on a board small enough to tune in seconds."""

import re
import subprocess
import unittest
from pathlib import Path

from harness import PATIENCE, PROGRAM, ROOT

TUNER = Path(PROGRAM).parent / "bench" / "tune_expert"


def tune(weights, batches):
    """Returns the new weights, and the mean misses of each batch."""
    done = subprocess.run([TUNER, "classic,rows=7,columns=7,fleet=3+2+2", "1", str(batches), "0.05", "0.8", "0.8", "10"],
                          input=weights, capture_output=True, text=True, timeout=PATIENCE, check=True)
    return done.stdout, [float(misses) for misses in re.findall(r"^(\S+) misses", done.stderr, re.MULTILINE)]


@unittest.skipUnless(TUNER.exists(), "the benchmarks are not built")
class Tuner(unittest.TestCase):
    def test_it_unlearns_a_taste_for_unlikely_cells(self):
        _, misses = tune("{-300, 0, 0, -300, 0, 0},", 4)
        self.assertLess(misses[-1], misses[0] - 1, misses)

    def test_each_table_has_the_shape_that_it_writes(self):
        shape = lambda table: re.sub(r"-?\d+", "0", table)
        written, _ = tune("", 0)
        tables = list((ROOT / "src/strategies/expert/weights").glob("*.inc"))
        self.assertEqual(len(tables), 4)
        for table in tables:
            self.assertEqual(shape(table.read_text()), shape(written), table.name)


if __name__ == "__main__":
    unittest.main()
