"""Outside bots as the opponents of `serve`."""

import json
import os
import shlex
import signal
import sys
import unittest

from harness import ROOT, wait_for
from web_client import FLEETS, WebTest


def is_running(pid):
    return os.path.exists(f"/proc/{pid}")


class OutsideBots(WebTest):
    def bot(self, name, flaw="none"):
        command = [sys.executable, str(ROOT / "tests/cli/mock_bot.py"), flaw, str(self.folder / f"{name}.notes")]
        return "--bot", f"{name}={shlex.join(command)}"

    def heard(self, name, word):
        """The process of each line that began with the word."""
        lines = (self.folder / f"{name}.notes").read_text().splitlines()
        return [line.split()[0] for line in lines if line.split()[1] == word]

    def test_one_process_plays_a_series_and_its_command_is_never_shown(self):
        server = self.serve(*self.bot("mine"), *self.bot("other"))
        self.assertEqual(server.get("server")["bots"], ["mine", "other"])
        ann = server.create(opponent="mine")
        ann.play_out()
        ann.post("rematch")
        view = ann.play_out()
        self.assertEqual((view["round"], view["reason"], view["players"]), (2, "sunk", ["Ann", "mine"]))
        wait_for(lambda: len(self.heard("mine", "end")) == 2, "the end of the second game")
        self.assertEqual(len(set(self.heard("mine", "game"))), 1)
        self.verified(ann.log())
        shown = json.dumps([view, server.get("server"), ann.get("review"), ann.log().decode()])
        self.assertNotIn("mock_bot", shown)
        refusal = server.post("matches", 400, name="Eve", opponent=self.bot("mine")[1])
        self.assertIn("must be 'mine', 'other', a level", refusal)

    def test_a_match_goes_on_after_a_restart_and_waits_while_its_bot_is_missing(self):
        server = self.serve(*self.bot("mine"))
        ann = server.create(opponent="mine")
        ann.post("moves", fleet=FLEETS[0])
        ann.events().until(lambda view: view["turn"] == 0)
        self.restart(server)
        self.assertIn("no longer has the bot mine", ann.fire("B2")["notice"])
        self.restart(server, *self.bot("mine"))
        self.assertEqual(ann.play_out()["reason"], "sunk")

    def test_the_example_bot_which_counts_only_its_own_calls_goes_on_after_a_restart(self):
        bot = "--bot", "mine=" + shlex.join([sys.executable, str(ROOT / "examples/bot.py")])
        server = self.serve(*bot)
        ann = server.create("classic,turns=salvo,salvo=3", opponent="mine")
        while len((view := ann.get())["shots"]) < 24:
            ann.move(view)
        self.restart(server, *bot)
        self.assertEqual(ann.play_out()["reason"], "sunk")

    def test_a_bot_that_hangs_loses_on_time_and_one_that_crashes_tells_only_the_operator(self):
        server = self.serve(*self.bot("slow", "hang"), *self.bot("frail", "crash"))
        for name, reason in ("slow", "timeout"), ("frail", "crash"):
            view = server.create("classic", opponent=name).play_out()
            self.assertEqual((view["winner"], view["reason"]), (0, reason))
            self.assertNotIn("hull", json.dumps(view))
            self.assertIn(f"{name}, in match", self.process.stderr.readline())

    def test_stopping_the_server_ends_its_bots(self):
        ann = self.serve(*self.bot("mine", "stays")).create(opponent="mine")
        ann.events().until(lambda view: view["seats"][1]["placed"])
        pid, = self.heard("mine", "game")
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.process.wait(), 0)
        wait_for(lambda: not is_running(pid), "the bot to end")

    def test_a_bot_that_cannot_be_served_is_refused_at_the_start(self):
        for bots, cause in [(["Hard=cat"], "name of a level"), (["density=cat"], "name of a strategy"),
                            (["a=cat", "A=cat"], "another --bot"), (["density"], "NAME=COMMAND"),
                            (["dfs/hidden=cat"], "slash"), (["x" * 25 + "=cat"], "at most 24"),
                            (["a=./no-such-program"], "no-such-program")]:
            options = [word for bot in bots for word in ("--bot", bot)]
            refused = self.run_program("serve", "--bind", "127.0.0.1", "--port", 0, *options, status=2)
            self.assertIn(cause, refused.stderr)


if __name__ == "__main__":
    unittest.main()
