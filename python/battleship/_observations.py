"""What an agent sees: a dict of `board` and `afloat`, for one game or with a row for each of many."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from . import _checks
from ._rules import Rules

NOT_SHOT, MISS, HIT, SUNK = range(4)

Observations: TypeAlias = dict[str, NDArray[np.int8]]
Policy: TypeAlias = Callable[[Observations], ArrayLike]


def observation_space(rules: Rules) -> spaces.Dict:
    most_of_a_length = max(map(rules.fleet.count, rules.fleet))
    return spaces.Dict({"board": spaces.Box(NOT_SHOT, SUNK, rules.shape, np.int8),
                        "afloat": spaces.Box(0, most_of_a_length, (rules.fleet[0],), np.int8)})


def read_observations(rules: Rules, observations: Any) -> tuple[NDArray[np.int8], NDArray[np.int8], tuple[int, ...]]:
    """The boards and the ships afloat with a row for each game, and the shape of the batch: () for one game."""
    if not isinstance(observations, Mapping) or not {"board", "afloat"} <= observations.keys():
        raise ValueError(f"observations must be a dict with 'board' and 'afloat', not {_checks.shown(observations)}")
    boards = _checks.small_numbers(observations["board"], "'board'", SUNK)
    afloat = _checks.small_numbers(observations["afloat"], "'afloat'", len(rules.fleet))
    batch = boards.shape[:-2]
    for name, array, shape in ("board", boards, rules.shape), ("afloat", afloat, (rules.fleet[0],)):
        if array.shape != batch + shape:
            raise ValueError(f"'{name}' has the shape {array.shape}, but the rules {rules} need {batch + shape}")
    return boards.reshape(-1, rules.cells), afloat.reshape(-1, rules.fleet[0]), batch


def ask(policy: Policy, rules: Rules, observations: Observations) -> NDArray[np.int64]:
    """The policy's actions for a batch, which are on the board."""
    count = len(observations["board"])
    actions = _checks.actions(policy(observations), "the policy's actions", count)
    off_the_board = actions[(actions < 0) | (actions >= rules.cells)]
    if off_the_board.size:
        raise ValueError(f"the policy's action {off_the_board[0]} is off the board, "
                         f"whose cells under {rules} are 0 to {rules.cells - 1}")
    return actions
