#!/usr/bin/env python3
"""Steps a second of the Python package's environments, beside one in plain NumPy. See docs/python.md.

Every game fires at the cells in a random order until its fleet is sunk. The time includes resets, observations and
masks, but not choosing the actions, and a step in which a game only restarts is not counted.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

ENV = "battleship:Battleship-v0"
Timer = Callable[[], float]


class NumpyEnv:
    """`classic` as one would write it in an afternoon. It is spared the work of telling of sunken ships."""

    def __init__(self) -> None:
        self.random = np.random.default_rng(1)

    def reset(self, seed: int | None = None) -> None:
        self.answers = np.ones(100, np.int8)
        self.board = np.zeros(100, np.int8)
        self.hits_left = 17
        lengths = [2, 3, 3, 4, 5]
        while lengths:
            across, side, bow = self.random.integers([2, 10, 11 - lengths[-1]]).tolist()
            ship = self.answers[10 * side + bow::1] if across else self.answers[10 * bow + side::10]
            if 2 not in ship[:lengths[-1]]:
                ship[:lengths.pop()] = 2

    def step(self, action: int) -> tuple[Any, ...]:
        if self.board[action] == 0:
            answer = self.board[action] = self.answers[action]
            self.hits_left -= int(answer) - 1
        return self.board.copy(), -1.0, self.hits_left == 0, False, {"action_mask": self.board == 0}


def one_at_a_time(env: Any, cells: int, games: int) -> Timer:
    random = np.random.default_rng(0)
    orders = [random.permutation(cells).tolist() for _ in range(games)]

    def steps_a_second() -> float:
        env.reset(seed=0)
        steps, start = 0, time.process_time()
        for order in orders:
            env.reset()
            for steps, action in enumerate(order, steps + 1):
                if env.step(action)[2]:
                    break
        return steps / (time.process_time() - start)

    return steps_a_second


def in_a_batch(rules: str, count: int, steps: int) -> Timer:
    envs = gymnasium.make_vec(ENV, num_envs=count, rules=rules)
    # The same seed deals the same fleets, so one run can choose the actions for those that are timed.
    random = np.random.default_rng(0)
    masks = envs.reset(seed=0)[1]["action_mask"]
    script, shots = [], 0
    for _ in range(steps):
        script.append((random.random(masks.shape, np.float32) + masks).argmax(axis=1))
        _, rewards, _, _, infos = envs.step(script[-1])
        masks, shots = infos["action_mask"], shots - int(rewards.sum())

    def steps_a_second() -> float:
        envs.reset(seed=0)
        start = time.process_time()
        for actions in script:
            envs.step(actions)
        return shots / (time.process_time() - start)

    return steps_a_second


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="the median of so many is printed")
    parser.add_argument("--steps", type=int, default=1000, help="of each batch in a round, and games of the others")
    options = parser.parse_args()

    timers = {"plain NumPy": one_at_a_time(NumpyEnv(), 100, options.steps),
              "one environment": one_at_a_time(gymnasium.make(ENV, rules="classic"), 100, options.steps)}
    for count in 16, 128, 1024, 8192:
        timers[f"a batch of {count:,}"] = in_a_batch("classic", count, options.steps)
    timers["a batch of 1,024, `german`"] = in_a_batch("german", 1024, options.steps)
    # They take turns, so that all meet the same load on the machine.
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(options.rounds)]
    print("| environment | steps a second | times plain NumPy |\n|---|---:|---:|")
    for name in timers:
        speed = statistics.median(speeds[name] for speeds in rounds)
        ratio = statistics.median(speeds[name] / speeds["plain NumPy"] for speeds in rounds)
        print(f"| {name} | {float(f'{speed:.3g}'):,.0f} | {ratio:.1f} |")


if __name__ == "__main__":
    main()
