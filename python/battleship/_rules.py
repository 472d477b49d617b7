"""The rules of a game, and its cells."""

import functools
from typing import Any, SupportsIndex

from . import _checks, _engine

PRESETS: tuple[str, ...] = tuple(_engine.presets())

# To find out whether a fleet fits can take a second.
_playable_rules = functools.lru_cache(maxsize=64)(_engine.playable_rules)


class Rules:
    """A preset with any changes, as for the program's `--rules`: `Rules("classic,rows=8,touch=no")`.

    Wherever the package takes rules, it takes this text too. As in the program, keys with no preset before them change
    `german`. Rules under which no fleet fits raise `ValueError`.
    """

    def __init__(self, rules: "str | Rules" = "classic") -> None:
        self._native: _engine.Rules = (
            rules._native if isinstance(rules, Rules) else _playable_rules(_checks.text(rules, "rules")))
        self._keys = self._native.keys

    @property
    def rows(self) -> int:
        return int(self._keys["rows"])

    @property
    def columns(self) -> int:
        return int(self._keys["columns"])

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and the columns."""
        return self.rows, self.columns

    @property
    def cells(self) -> int:
        """How many cells there are, and so how many actions."""
        return self.rows * self.columns

    @property
    def fleet(self) -> tuple[int, ...]:
        """Each ship's length, longest first."""
        return tuple(int(length) for length in self._keys["fleet"].split("+"))

    @property
    def keys(self) -> dict[str, str]:
        """Every key with its value, such as `"touch": "yes"`."""
        return dict(self._keys)

    @property
    def description(self) -> str:
        """A sentence for someone who does not know the preset."""
        return self._native.description

    def action(self, cell: str | SupportsIndex) -> int:
        """The action `row * columns + column` of a cell such as "B7". An action is checked and given back."""
        if isinstance(cell, str):
            return self._native.action(_checks.text(cell, "a cell"))
        return _checks.whole(cell, "an action", 0, self.cells - 1)

    def cell(self, action: str | SupportsIndex) -> str:
        """The name of an action's cell, such as "B7"."""
        return self._native.cell(self.action(action))

    def __str__(self) -> str:
        return self._native.name

    def __repr__(self) -> str:
        return f"Rules({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._keys == other._keys

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, (str(self),)
