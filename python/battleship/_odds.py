"""Each cell's chance of holding a ship, if every layout that fits is equally likely."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _checks, _engine
from ._drawing import HeatMap, Position
from ._observations import HIT, MISS, SUNK, read_observations
from ._rules import Rules

# A game's costliest questions are its first few, and those come again and again.
_odds_of_observation = functools.lru_cache(maxsize=8192)(_engine.odds_of_observation)


@dataclass(frozen=True, eq=False)
class Odds:
    """The answer of `odds`. In a notebook it draws itself as a heat map."""

    cells: NDArray[np.float64]
    """The chances, as (rows, columns). A hit has the chance 1."""
    layouts: int | None
    """How many layouts fit, or None if the chances are estimates."""
    exact: bool
    best: str | None
    """The likeliest cell that is not yet shot, or None if there is none."""
    stderr: float
    """The largest standard error of any cell, which is 0 for exact odds."""
    position: Position
    """The marks on the board."""

    def _heat_map(self) -> HeatMap:
        count = f"{self.layouts:,} layouts (exact)" if self.exact else f"sampled, to ± {self.stderr:.2%}"
        return HeatMap(self.cells, self.position.board, caption=f"best {self.best}, {count}" if self.best else count)

    def __repr__(self) -> str:
        return repr(self._heat_map())

    def _repr_html_(self) -> str:
        return self._repr_svg_()

    def _repr_svg_(self) -> str:
        return self._heat_map()._repr_svg_()


@dataclass(frozen=True, eq=False)
class BatchOdds:
    """The answer of `batch_odds`. Each array has a row for each observation."""

    cells: NDArray[np.float64]
    """The chances, as (observations, rows, columns). A hit has the chance 1."""
    best: NDArray[np.int64]
    """The action of the likeliest cell that is not yet shot, or 0 if there is none."""
    exact: NDArray[np.bool_]
    stderr: NDArray[np.float64]
    """The largest standard error of any cell, which is 0 for exact odds."""


def odds(rules: str | Rules, shots: Iterable[str] | None = None, *, misses: Iterable[str | int] | None = None,
         hits: Iterable[str | int] | None = None, sunk: Iterable[str | int] | None = None,
         sunk_count: int | None = None, quick: bool = False, seed: int | None = 0) -> Odds:
    """The odds after a list of shots, or for a position that has no order.

    `shots` are in the order fired, as "E5 miss", "C4 hit", "C5 sunk 2" or "B7 hit ship=3". A position is the cells that
    are `misses`, `hits` and `sunk`; for a game that does not show which cells sank, `sunk_count` says how many ships
    did. The odds are exact unless that takes more than seconds, or with `quick` some tenths of a second. They are then
    sampled from `seed`. If no fleet fits, the `ValueError` names the shot, or a mark that would mend the position.
    """
    rules, seed = Rules(rules), _checks.seed_or_random(seed)
    if shots is None:
        board = _marked_board(rules, {"misses": (misses, MISS), "hits": (hits, HIT), "sunk": (sunk, SUNK)})
        if sunk_count is not None:
            sunk_count = _checks.whole(sunk_count, "sunk_count", 0, len(rules.fleet))
        answer = _engine.odds_of_position(rules._native, board, sunk_count, bool(quick), seed)
    elif any(part is not None for part in (misses, hits, sunk, sunk_count)):
        raise ValueError("give either shots, or misses, hits, sunk and sunk_count, not both")
    else:
        lines = [" ".join(shot.lower().split()).capitalize() for shot in _checks.texts(shots, "shots")]
        answer, board = _engine.odds_after_shots(rules._native, lines, bool(quick), seed)
    return Odds(cells=np.frombuffer(answer.cells).reshape(rules.shape).copy(),
                layouts=int(answer.layouts) if answer.exact else None, exact=answer.exact,
                best=None if answer.best is None else rules.cell(answer.best), stderr=answer.stderr,
                position=Position(np.frombuffer(board, np.int8).reshape(rules.shape)))


def _marked_board(rules: Rules, marks: dict[str, tuple[Iterable[str | int] | None, int]]) -> bytes:
    board = bytearray(rules.cells)
    listed_in: dict[int, str] = {}
    for name, (cells, mark) in marks.items():
        for cell in [] if cells is None else _checks.listed(cells, name):
            try:
                action = rules.action(cell)
            except ValueError as error:
                raise ValueError(f"{name}: {error}") from None
            if listed_in.get(action) == name and not isinstance(cell, str):
                raise ValueError(f"{name} has the action {action} twice. If it is a mask, give np.flatnonzero(mask)")
            if listed_in.setdefault(action, name) != name:
                raise ValueError(f"{rules.cell(action)} is in both {listed_in[action]} and {name}; a cell has one mark")
            board[action] = mark
    return bytes(board)


def batch_odds(rules: str | Rules, observations: Mapping[str, Any], *, quick: bool = False,
               seed: int | None = 0) -> BatchOdds:
    """The odds for each of an environment's observations. One observation gives arrays with no axis for the batch.

    They count every layout that fits `board` and `afloat`. An observation has no order of shots and no names, so it
    may fit more layouts than the shots that led to it. Where a heap of touching ships can be split in too many
    ways, they are a guide, with a `stderr` of 0.5. `quick` and `seed` are as for `odds`.
    """
    rules, seed = Rules(rules), _checks.seed_or_random(seed)
    boards, afloat, batch = read_observations(rules, observations)
    answers = []
    for index, (board, ships) in enumerate(zip(boards, afloat)):
        try:
            answers.append(_odds_of_observation(rules._native, board.tobytes(), ships.tobytes(), bool(quick), seed))
        except ValueError as error:
            raise ValueError(f"observation {index}: {error}") from None
    cells = np.frombuffer(bytearray().join(answer.cells for answer in answers))
    return BatchOdds(cells=cells.reshape(batch + rules.shape),
                     best=np.array([answer.best or 0 for answer in answers], np.int64).reshape(batch),
                     exact=np.array([answer.exact for answer in answers], np.bool_).reshape(batch),
                     stderr=np.array([answer.stderr for answer in answers], np.float64).reshape(batch))
