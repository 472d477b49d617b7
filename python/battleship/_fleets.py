"""Fleets, as lines such as "A1-A5 C1-C4 E1-E3 G1-G3 J9-J10"."""

import warnings
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from . import _checks, _engine
from ._rules import Rules

PLACERS: tuple[str, ...] = tuple(_engine.placers())


def warn_of_tight_rules(rules: Rules) -> None:
    warnings.warn(f"{rules}: {_engine.APPROXIMATE_FLEETS_NOTE}")


def random_fleets(rules: str | Rules, count: int, *, placer: str = "uniform", seed: int | None = None) -> list[str]:
    """Draws `count` fleets. With the placer "uniform", every legal layout is equally likely.

    A seed gives the fleets that `evaluate`, an environment and the program's `sim` meet with that seed.
    """
    rules = Rules(rules)
    fleets, is_approximate = _engine.draw_fleets(
        rules._native, _checks.text(placer, "placer"), _checks.seed_or_random(seed),
        _checks.whole(count, "count", 0, _checks.MAX_ITEMS))
    if is_approximate:
        warn_of_tight_rules(rules)
    return fleets


def ship_cells(rules: str | Rules, fleets: str | Iterable[str]) -> NDArray[np.int8]:
    """For each cell, the length of the ship that lies there, or 0: the labels for supervised learning.

    A list of fleets gives the shape (fleets, rows, columns), and one fleet gives (rows, columns).
    """
    rules = Rules(rules)
    is_one = isinstance(fleets, str)
    cells = _engine.ship_cells(rules._native, _checks.texts([fleets] if is_one else fleets, "fleets"))
    return np.frombuffer(cells, np.int8).reshape(rules.shape if is_one else (-1, *rules.shape)).copy()


def fleet_source(placer: str | None, fleets: Iterable[str] | None) -> tuple[str, list[str]]:
    """The placer and the caller's fleets, as the engine takes them: it uses the placer if the list is empty."""
    if fleets is None:
        return "uniform" if placer is None else _checks.text(placer, "placer"), []
    if placer is not None:
        raise ValueError("give either placer or fleets, not both")
    lines = _checks.texts(fleets, "fleets")
    if not lines:
        raise ValueError("fleets is empty")
    return "", lines
