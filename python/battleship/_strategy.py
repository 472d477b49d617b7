"""The built-in strategies as policies."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _checks, _engine
from ._observations import read_observations
from ._rules import Rules

STRATEGIES: tuple[str, ...] = tuple(_engine.strategies())


class Strategy:
    """A built-in strategy as a policy: call it with a batch of observations, or with one.

    It sees only the observation, so it takes any batch in any order. With no order of shots and no names it plays a
    little differently from the program's, which is what `evaluate` and `run_bot` use when they are given its name.
    """

    def __init__(self, name: str, rules: str | Rules = "classic", *, seed: int | None = None) -> None:
        self.name = _checks.text(name, "a strategy's name")
        self.rules = Rules(rules)
        self._seed(_checks.seed_or_random(seed))
        self._native = _engine.StrategyPolicy(self.rules._native, self.name)

    def _seed(self, seed: int) -> None:
        # A strategy hunts by one pattern for a whole game. An observation does not say which game it is from.
        self._game_seed = seed
        self._random = np.random.default_rng(seed)

    def __call__(self, observations: Mapping[str, Any]) -> NDArray[np.int64]:
        """An action for each observation. That of a game which is over is 0."""
        boards, afloat, batch = read_observations(self.rules, observations)
        seed = int(self._random.integers(2**63))
        actions = self._native.actions(boards.tobytes(), afloat.tobytes(), self._game_seed, seed)
        return np.array(actions, np.int64).reshape(batch)

    def __repr__(self) -> str:
        return f"Strategy({self.name!r}, {str(self.rules)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Strategy, (self.name, self.rules), {"_game_seed": self._game_seed, "_random": self._random}
