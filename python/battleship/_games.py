"""The games under both environments and `evaluate`."""

from collections.abc import Iterable
from typing import Any

import gymnasium

from . import _checks, _engine
from ._fleets import fleet_source, warn_of_tight_rules
from ._rules import Rules

# This is more than any board has cells, so it ends only the games of an agent that repeats its shots.
MAX_EPISODE_STEPS = 1000
_NO_LIMIT = 2**63 - 1


class ResetNeeded(gymnasium.error.ResetNeeded, ValueError):
    """A game was stepped before it began, or after its end."""


class Games:
    """The engine's batch of games. It can be copied and pickled, and so can an environment that holds it."""

    def __init__(self, rules: Rules, count: int, placer: str | None, fleets: Iterable[str] | None,
                 max_steps: int | None = None) -> None:
        name, lines = fleet_source(placer, fleets)
        self._arguments = (rules, count, placer, lines or None, max_steps)
        self.native = _engine.Games(rules._native, count, name, lines, max_steps or _NO_LIMIT)
        self.count = count
        if self.native.is_approximate:
            warn_of_tight_rules(rules)

    def fleet(self, game: int) -> str:
        fleet = self.native.save(game)[2]
        if not fleet:
            raise ResetNeeded("there is no fleet before the first reset()")
        return fleet

    def __reduce__(self) -> tuple[Any, ...]:
        return Games, self._arguments, [self.native.save(game) for game in range(self.count)]

    def __setstate__(self, saved: list[Any]) -> None:
        for game, state in enumerate(saved):
            self.native.restore(game, state)


def read_options(options: Any, *keys: str) -> dict[str, Any]:
    """The options of a `reset`. A mistyped key would silently deal another fleet, so it is refused."""
    if options is None:
        return {}
    if not isinstance(options, dict):
        raise ValueError(f"options must be a dict, not {_checks.shown(options)}")
    for key in options:
        _checks.choice(key, "option", keys)
    return options
