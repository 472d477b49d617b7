"""How many shots a policy needs to sink a fleet."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _checks, _engine
from ._fleets import fleet_source, warn_of_tight_rules
from ._games import MAX_EPISODE_STEPS, Games
from ._observations import Policy, ask
from ._rules import Rules

_GAMES_AT_ONCE = 1024


def _standard_error(values: NDArray[np.int64]) -> float:
    return float(values.std(ddof=1) / np.sqrt(len(values))) if len(values) > 1 else 0.0


@dataclass(frozen=True, eq=False)
class Evaluation:
    """The answer of `evaluate`."""

    shots: NDArray[np.int64]
    """The shots of each game, in the order of the fleets."""
    rules: Rules
    seed: int
    """The seed that was given or drawn, with which the same fleets can be played again."""
    truncated: int = 0
    """How many games were cut off at 1,000 shots, and count as that many."""

    @property
    def mean(self) -> float:
        return float(self.shots.mean())

    @property
    def stderr(self) -> float:
        """The standard error of the mean, which is 0 for a single game."""
        return _standard_error(self.shots)

    def __repr__(self) -> str:
        truncated = f", truncated={self.truncated}" if self.truncated else ""
        return (f"{self.mean:.2f} ± {self.stderr:.2f} shots under {self.rules} "
                f"(games={len(self.shots)}, seed={self.seed}{truncated})")


@dataclass(frozen=True, eq=False)
class Comparison:
    """The answer of `compare`."""

    first: Evaluation
    second: Evaluation

    @property
    def differences(self) -> NDArray[np.int64]:
        """For each fleet, the first policy's shots less the second's."""
        return self.first.shots - self.second.shots

    @property
    def difference(self) -> float:
        """The mean of `differences`. It is negative if the first policy is better."""
        return float(self.differences.mean())

    @property
    def stderr(self) -> float:
        """The standard error of `difference`."""
        return _standard_error(self.differences)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of `difference`, by Student's t. One game gives no bounds."""
        margin = _engine.paired_margin(self.differences.tolist()) if len(self.differences) > 1 else np.inf
        return self.difference - margin, self.difference + margin

    def __repr__(self) -> str:
        low, high = self.interval
        verdict = "the first is better" if high < 0 else "the second is better" if low > 0 else "no clear difference"
        return (f"{self.first.mean:.2f} against {self.second.mean:.2f} shots: {self.difference:+.2f} ± "
                f"{self.stderr:.2f}, {low:+.2f} to {high:+.2f} at 95%; {verdict}")


def evaluate(policy: str | Policy, rules: str | Rules = "classic", games: int | None = None, seed: int | None = None, *,
             placer: str | None = None, fleets: Iterable[str] | None = None) -> Evaluation:
    """Lets `policy` sink `games` fleets from `placer`, by default 1,000 uniform ones, or each of `fleets` once.

    A policy is a strategy's name, or a function from a batch of observations to a batch of actions. A name plays as in
    the program's `sim`, and gives the same shots for the same seed. A function gets the games that are still in play,
    up to 1,024 at a time. Its repeated shots count. As in the environment, a game is cut off at 1,000 shots; there is
    then a warning.
    """
    rules, seed = Rules(rules), _checks.seed_or_random(seed)
    placer, lines = fleet_source(placer, fleets)
    if lines and games is not None:
        raise ValueError("fleets gives all the games, so it does not go with games")
    games = len(lines) or _checks.whole(1000 if games is None else games, "games", 1, _checks.MAX_ITEMS)
    if isinstance(policy, str):
        name = _checks.text(policy, "policy")
        shots, is_approximate = _engine.simulate(rules._native, name, placer, lines, seed, games)
        if is_approximate:
            warn_of_tight_rules(rules)
        return Evaluation(np.array(shots, np.int64), rules, seed)
    if not callable(policy):
        raise ValueError(f"a policy is a strategy's name or a function, not {_checks.shown(policy)}")

    _engine.check_fleets(rules._native, lines)
    parts, truncated = [], 0
    for first in range(0, games, _GAMES_AT_ONCE):
        count = min(_GAMES_AT_ONCE, games - first)
        given = lines[first:first + count]
        batch = Games(rules, count, placer or None, given or None, MAX_EPISODE_STEPS)
        for game in range(count):
            batch.native.seed(game, seed, first + game)
        batch.native.reset(range(count), given)
        parts.append(_play_out(policy, rules, batch))
        truncated += int(np.count_nonzero(~batch.native.outcomes()[1]))
    if truncated:
        warnings.warn(f"{truncated} of {games} games were cut off at {MAX_EPISODE_STEPS:,} shots, since the policy "
                      "repeats itself. Choose among the cells where the board is 0", stacklevel=2)
    return Evaluation(np.concatenate(parts), rules, seed, truncated)


def _play_out(policy: Policy, rules: Rules, batch: Games) -> NDArray[np.int64]:
    shots, actions = np.zeros(batch.count, np.int64), np.zeros(batch.count, np.int64)
    while (playing := np.flatnonzero(~np.any(batch.native.outcomes()[1:], axis=0))).size:
        boards, afloat, _ = batch.native.observe()
        actions[playing] = ask(policy, rules, {"board": boards[playing], "afloat": afloat[playing]})
        shots[playing] += 1
        batch.native.step(actions, False)
    return shots


def compare(first: str | Policy, second: str | Policy, rules: str | Rules = "classic", games: int | None = None,
            seed: int | None = None, *, placer: str | None = None, fleets: Iterable[str] | None = None) -> Comparison:
    """Lets two policies sink the same fleets, which takes the fleets' share of the luck out of their difference.

    The arguments are those of `evaluate`.
    """
    seed = _checks.seed_or_random(seed)
    fleets = None if fleets is None else _checks.listed(fleets, "fleets")
    return Comparison(evaluate(first, rules, games, seed, placer=placer, fleets=fleets),
                      evaluate(second, rules, games, seed, placer=placer, fleets=fleets))
