"""Long calls let other threads run, and Ctrl-C ends them."""

import signal
import subprocess
import sys
import threading

import gymnasium
import numpy as np
import pytest
from conftest import ENV

import battleship

HUGE = "open,rows=26,columns=26"


@pytest.mark.parametrize("call", [
    lambda: battleship.evaluate("expert", games=10_000_000),
    lambda: battleship.random_fleets("russian", 10_000_000, placer="hidden"),
    lambda: battleship.odds(HUGE),
    lambda: battleship.Strategy("expert")({"board": np.zeros((100_000, 10, 10), np.int8),
                                           "afloat": np.tile([0, 1, 2, 1, 1], (100_000, 1))}),
    lambda: gymnasium.make_vec(ENV, num_envs=20_000, rules="german", placer="hidden").reset(),
])
def test_a_signal_ends_a_call_from_within(call):
    """Without the engine's help, the handler would run once, after the call had returned."""
    handled = []

    def handler(number, frame):
        # Four signals at one instruction have come within one call into the engine.
        handled.append((frame.f_code, frame.f_lasti))
        if handled[-4:] == handled[-1:] * 4:
            raise KeyboardInterrupt

    before = signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
    assert battleship.odds("sploosh").layouts == 604_584


def test_another_thread_runs_meanwhile_and_cannot_share_the_games():
    envs = gymnasium.make_vec(ENV, num_envs=300, rules="german", placer="hidden")
    worker = threading.Thread(target=envs.reset)
    worker.start()
    with pytest.raises(ValueError, match="in use by another call"):
        while worker.is_alive():
            envs.action_masks()
    worker.join()
    assert len(set(envs.fleets)) == 300


def test_python_can_exit_while_a_daemon_thread_is_in_the_engine():
    code = """
import battleship, threading, time
class SlowToEnd:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)
keep = SlowToEnd()
threading.Thread(target=battleship.evaluate, args=("expert", "classic", 10**7), daemon=True).start()
time.sleep(0.1)"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
