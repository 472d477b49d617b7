#!/usr/bin/env python3
"""Trains a small network to play Battleship with NumPy alone, with the exact odds as its teacher. See docs/python.md.

    python3 examples/train.py network.npz          trains it, and measures it on fresh fleets
    python3 examples/train.py network.npz --bot    plays with it as an outside bot

One network scores every cell. It sees the cells in line with that one, as far as a ship can reach, and the ships that
are afloat. So each position teaches it about all its open cells, and what it learns in one place holds in every other.
"""

import argparse

import gymnasium
import numpy as np
from numpy.typing import NDArray

import battleship

Floats = NDArray[np.float32]
RULES = battleship.Rules("classic")
REACH = max(RULES.fleet) - 1
RAYS = [(down * step, right * step) for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0)]
        for step in range(1, REACH + 1)]
LAYERS = [2 * len(RAYS) + max(RULES.fleet) + 3, 96, 48, 1]


def features(observations: battleship.Observations) -> Floats:
    """A row for each cell that is not shot. Beyond the edge lie misses."""
    boards = observations["board"]
    padded = np.pad(boards, [(0, 0), (REACH, REACH), (REACH, REACH)], constant_values=battleship.MISS)
    games, rows, columns = np.nonzero(boards == battleship.NOT_SHOT)
    rays = np.stack([padded[games, rows + REACH + down, columns + REACH + right] for down, right in RAYS], axis=1)
    # What lies behind a miss or a wreck cannot be the same ship.
    is_open = np.isin(rays, [battleship.NOT_SHOT, battleship.HIT]).reshape(-1, 4, REACH)
    in_reach = np.logical_and.accumulate(is_open, axis=2).reshape(rays.shape)
    whole_board = np.column_stack([observations["afloat"], (boards == battleship.HIT).any(axis=(1, 2)),
                                   (boards == battleship.NOT_SHOT).mean(axis=(1, 2)), np.ones(len(boards))])
    return np.column_stack([in_reach, in_reach & (rays == battleship.HIT), whole_board[games]]).astype(np.float32)


def forward(weights: list[Floats], inputs: Floats) -> list[Floats]:
    """Each layer's values. Those of the last are the log-odds of a ship."""
    values = [inputs]
    for layer in weights[:-1]:
        values.append(np.maximum(values[-1] @ layer, 0))
    return [*values, values[-1] @ weights[-1]]


def gradients(weights: list[Floats], inputs: Floats, chances: Floats) -> list[Floats]:
    """Of the cross-entropy between the network's chances and the teacher's."""
    *values, logits = forward(weights, inputs)
    error = ((1 + np.tanh(logits / 2)) / 2 - chances[:, None]) / len(inputs)
    slopes: list[Floats] = []
    for layer, below in zip(reversed(weights), reversed(values)):
        slopes.insert(0, np.matmul(below.T, error, dtype=np.float32))
        error = (error @ layer.T) * (below > 0)
    return slopes


def policy_of(weights: list[Floats]) -> battleship.Policy:
    def policy(observations: battleship.Observations) -> NDArray[np.int64]:
        scores = np.full(observations["board"].shape, -np.inf)
        scores[observations["board"] == battleship.NOT_SHOT] = forward(weights, features(observations))[-1][:, 0]
        return scores.reshape(len(scores), -1).argmax(axis=1)

    return policy


def train(rounds: int, seed: int) -> list[Floats]:
    """The network plays, so it is taught in the positions that its own mistakes lead to."""
    random = np.random.default_rng(seed)
    weights = [(random.standard_normal(shape) * (2 / shape[0]) ** 0.5).astype(np.float32)
               for shape in zip(LAYERS, LAYERS[1:])]
    means, squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
    envs = gymnasium.make_vec("battleship:Battleship-v0", num_envs=128, rules=RULES)
    observations, _ = envs.reset(seed=seed)
    memory: list[Floats] = []
    for turn in range(rounds):
        chances = battleship.batch_odds(RULES, observations).cells[observations["board"] == battleship.NOT_SHOT]
        memory = [*memory[-99:], np.column_stack([features(observations), chances.astype(np.float32)])]
        for _ in range(8):
            rows = np.concatenate([memory[old][random.integers(len(memory[old]), size=64)]
                                   for old in random.integers(len(memory), size=16)])
            slopes = gradients(weights, rows[:, :-1], rows[:, -1])
            # This is Adam, with a rate that falls to nothing.
            for layer, mean, square, slope in zip(weights, means, squares, slopes):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope ** 2 - square)
                layer -= 0.004 * (1 - turn / rounds) * mean / (np.sqrt(square) + 1e-8)
        observations, *_ = envs.step(policy_of(weights)(observations))
        if (turn + 1) % 100 == 0:
            print(f"round {turn + 1}:", battleship.evaluate(policy_of(weights), RULES, 300, seed + 1000), flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", help="where the network's weights are kept")
    parser.add_argument("--bot", action="store_true", help="speak the bot protocol")
    parser.add_argument("--rounds", type=int, default=400, help="in each, 128 games take a shot (default: 400)")
    parser.add_argument("--games", type=int, default=5000, help="fresh fleets to measure it on (default: 5000)")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.bot:
        battleship.run_bot(policy_of(list(np.load(options.file).values())), RULES)
        return
    weights = train(options.rounds, options.seed)
    with open(options.file, "wb") as file:
        np.savez(file, *weights)
    print("on fresh fleets:", battleship.evaluate(policy_of(weights), RULES, options.games, options.seed + 2000))


if __name__ == "__main__":
    main()
