"""A run that an earlier release began, with a strategy that plays differently now."""

import json
import shutil
import unittest

from harness import DATA
from test_contest import ContestTest

# adaptive, parity and dfs in series of 4. It has 14 of 24 games, and so ends within a series of adaptive's.
SAMPLE = DATA / "tournament-v2-unfinished"
MIXED = "adaptive has changed since release 1.1.0, so its figures mix the games of releases 1.1.0 and "


class NewRelease(ContestTest):
    def edit(self, out, change):
        manifest = json.loads(self.read(f"{out}/run.json"))
        change(manifest)
        (self.folder / out / "run.json").write_text(json.dumps(manifest))

    def alter(self, out, **keys):
        """Makes it a run whose adaptive played otherwise, whatever today's does."""
        self.edit(out, lambda manifest: manifest["fingerprints"]["adaptive"].update(play="0" * 16))
        self.edit(out, lambda manifest: manifest.update(keys))

    def copy_sample(self, out="run", **keys):
        shutil.copytree(SAMPLE, self.folder / out)
        self.alter(out, **keys)

    def resume(self, *options, out="run"):
        return self.run_program("tournament", "--resume", "--out", out, *options)

    def test_it_goes_on_with_every_stored_game_however_often_it_is_stopped(self):
        self.copy_sample()
        done = self.resume()
        self.assertIn("adaptive has changed since release 1.1.0: its stored games are kept", done.stderr)
        self.assertIn("going on after 14 of 24 games", done.stderr)
        self.assertIn(MIXED, done.stdout)
        self.assertIn(MIXED, self.read("run/report.html"))
        for name in "games.csv", "moves.bin":
            self.assertTrue((self.folder / "run" / name).read_bytes().startswith((SAMPLE / name).read_bytes()))
        self.assertEqual(len(self.rows("run")), 24)
        for stored, kept in (14, 14), (15, 14), (18, 16):
            whole = self.cut("run", stored)
            done = self.resume("--threads", 2)
            self.assertIn(f"going on after {kept} of 24 games", done.stderr)
            self.assertIn(MIXED, done.stdout)
            self.assertEqual(self.read("run/games.csv"), whole)
        self.assertEqual(list(self.run_json("tournament", "--resume", "--out", "run")["mixed_releases"]), ["adaptive"])
        self.assertTrue(self.run_json("replay", "run", "--game", 14)["verified"])

    def test_a_change_that_no_earlier_release_explains_is_refused(self):
        self.copy_sample()
        self.resume()
        self.cut("run", 16)
        self.alter("run")
        self.copy_sample("later", release="10.0.0")
        for out in "run", "later":
            self.assertIn("adaptive has changed (it plays differently); put it back",
                          self.refusal("tournament", "--resume", "--out", out))

    def test_extending_needs_leave(self):
        self.copy_sample()
        extend = ("tournament", "--extend", "--out", "run", "--games", 12)
        self.assertIn("begin a new run, or give --allow-changed", self.refusal(*extend))
        self.assertEqual(len(self.rows("run")), 14)
        self.assertIn(MIXED, self.run_program(*extend, "--allow-changed").stdout)

    def test_nothing_is_mixed_if_all_its_games_are_of_one_release(self):
        self.copy_sample("unplayed")
        self.cut("unplayed", 0)
        self.assertNotIn("mix", self.resume(out="unplayed").stdout)
        for stored in 12, 10:
            self.play("adaptive", "parity", "dfs", games=4, out=f"run{stored}")
            self.alter(f"run{stored}", release="1.1.0")
            self.cut(f"run{stored}", stored)
            done = self.resume(out=f"run{stored}")
            self.assertNotIn("changed", done.stdout + done.stderr)
            self.assertIn("--allow-changed", self.refusal("tournament", "--extend", "--out", f"run{stored}", "random"))

    def test_merging_shards_of_different_versions_needs_leave(self):
        for shard in 1, 2:
            self.play("adaptive", "dfs", "--shard", f"{shard}/2", games=8, out=shard)
        self.alter("2", release="1.1.0")
        self.cut("2", 2)
        for resumed in False, True:
            if resumed:
                self.resume(out="2")
            self.assertIn("adaptive has changed", self.refusal("merge", "1", "2", "--out", "whole"))
        self.assertIn(MIXED, self.run_program("merge", "1", "2", "--out", "whole", "--allow-changed").stdout)


if __name__ == "__main__":
    unittest.main()
