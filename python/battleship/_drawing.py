"""Boards as text, as pixels, and as pictures that a notebook shows."""

import html
import string
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _checks, _engine
from ._observations import HIT, MISS, NOT_SHOT, SUNK

_Colour = tuple[int, int, int]

_SIDE = 32
_MARGIN = 22
_SEA: _Colour = (198, 228, 247)
_COLDEST: _Colour = (255, 249, 224)
_HOTTEST: _Colour = (255, 160, 10)
_WHITE: _Colour = (255, 255, 255)
_INK: _Colour = (13, 44, 71)
# Each mark has a symbol, the colour of its cell, and the colour and radius of the peg in it.
_SYMBOLS = {NOT_SHOT: ".", MISS: "o", HIT: "X", SUNK: "#"}
_GROUNDS: dict[int, _Colour] = {NOT_SHOT: _SEA, MISS: _SEA, HIT: (198, 61, 8), SUNK: (60, 72, 86)}
_PEGS: dict[int, tuple[_Colour, int]] = {MISS: ((19, 90, 148), 5), HIT: (_WHITE, 7), SUNK: ((198, 61, 8), 7)}


def _require_one_board(shape: tuple[int, ...], what: str) -> None:
    if len(shape) != 2 or not all(1 <= side <= len(string.ascii_uppercase) for side in shape):
        raise ValueError(f"{what} must be one board of up to 26 rows and 26 columns, not of the shape {shape}")


def _css(colour: _Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _svg_text(x: float, y: float, text: str, extra: str = "") -> str:
    return f'<text x="{x}" y="{y}" dy="0.35em"{extra}>{html.escape(text)}</text>'


class Position:
    """An observation's `board`, which draws itself in a notebook, and prints as text.

    In text, `.` is not shot, `o` a miss, `X` a hit and `#` sunk.
    """

    def __init__(self, board: ArrayLike, *, caption: str = "") -> None:
        self.caption = _checks.text(caption, "caption")
        if not self.caption.isprintable():
            raise ValueError(f"caption must be one line of printable text, not {_checks.shown(caption)}")
        self.board = _checks.small_numbers(board, "board", SUNK)
        _require_one_board(self.board.shape, "board")

    def pixels(self) -> NDArray[np.uint8]:
        """The picture without its labels, as (height, width, 3)."""
        rows, columns = self.board.shape
        picture = np.full((rows * _SIDE, columns * _SIDE, 3), _WHITE, np.uint8)
        from_centre = np.hypot(*(np.indices((_SIDE, _SIDE)) - (_SIDE - 1) / 2))
        for row, column, mark in self._cells():
            square = picture[row * _SIDE:(row + 1) * _SIDE, column * _SIDE:(column + 1) * _SIDE]
            square[1:-1, 1:-1] = self._ground(row, column)
            if mark in _PEGS:
                colour, radius = _PEGS[mark]
                square[from_centre <= radius] = colour
        return picture

    def _cells(self) -> Iterator[tuple[int, int, int]]:
        return ((row, column, int(mark)) for (row, column), mark in np.ndenumerate(self.board))

    def _ground(self, row: int, column: int) -> _Colour:
        return _GROUNDS[int(self.board[row, column])]

    def _figure(self, row: int, column: int) -> str:
        """What is written in a cell that is not shot."""
        return ""

    def __repr__(self) -> str:
        table = [[self._figure(row, column) if mark == NOT_SHOT else "" for column, mark in enumerate(marks)]
                 for row, marks in enumerate(self.board)]
        width = 1 + max(2, *(len(figure) for figures in table for figure in figures))
        lines = [" " + "".join(f"{column + 1:>{width}}" for column in range(self.board.shape[1]))]
        for letter, figures, marks in zip(string.ascii_uppercase, table, self.board.tolist()):
            cells = (figure or _SYMBOLS[mark] for figure, mark in zip(figures, marks))
            lines.append(letter + "".join(cell.rjust(width) for cell in cells))
        return "\n".join([*lines, self.caption] if self.caption else lines)

    def _repr_html_(self) -> str:
        return self._repr_svg_()

    def _repr_svg_(self) -> str:
        rows, columns = self.board.shape
        width, height, half = _MARGIN + columns * _SIDE, _MARGIN + rows * _SIDE, _SIDE // 2
        if self.caption:
            width, height = max(width, _MARGIN + 7 * len(self.caption)), height + _MARGIN
        # The white ground keeps the labels legible in a dark notebook.
        parts = [f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="A Battleship board" width="{width}" '
                 f'height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" '
                 f'text-anchor="middle" fill="{_css(_INK)}"><rect width="{width}" height="{height}" fill="#fff"/>']
        parts += [_svg_text(_MARGIN + column * _SIDE + half, _MARGIN / 2, str(column + 1)) for column in range(columns)]
        parts += [_svg_text(_MARGIN / 2, _MARGIN + row * _SIDE + half, letter)
                  for row, letter in enumerate(string.ascii_uppercase[:rows])]
        for row, column, mark in self._cells():
            x, y = _MARGIN + column * _SIDE, _MARGIN + row * _SIDE
            parts.append(f'<rect x="{x + 1}" y="{y + 1}" width="{_SIDE - 2}" height="{_SIDE - 2}" rx="3" '
                         f'fill="{_css(self._ground(row, column))}"/>')
            if mark in _PEGS:
                colour, radius = _PEGS[mark]
                parts.append(f'<circle cx="{x + half}" cy="{y + half}" r="{radius}" fill="{_css(colour)}"/>')
            elif figure := self._figure(row, column):
                parts.append(_svg_text(x + half, y + half, figure, ' font-size="9"' if len(figure) > 3 else ""))
        if self.caption:
            parts.append(_svg_text(_MARGIN, height - _MARGIN / 2, self.caption, ' text-anchor="start"'))
        return "".join(parts) + "</svg>"


class HeatMap(Position):
    """A number for each cell, as (rows, columns), over an observation's `board` if that is given.

    It draws itself in a notebook, and prints as text. If all the numbers are from 0 to 1, they are shown in percent.
    Other numbers that would not fit a cell are shown in a unit, which the caption names.
    """

    def __init__(self, values: ArrayLike, board: ArrayLike | None = None, *, caption: str = "") -> None:
        self.values = _checks.numbers(values, "values", "biuf").astype(np.float64)
        _require_one_board(self.values.shape, "values")
        super().__init__(np.zeros(self.values.shape) if board is None else board, caption=caption)
        if self.board.shape != self.values.shape:
            raise ValueError(f"values have the shape {self.values.shape}, but the board has {self.board.shape}")
        # A policy's scores are often -inf where it may not fire.
        self._has_figure = (self.board == NOT_SHOT) & np.isfinite(self.values)
        shown = self.values[self._has_figure]
        largest = float(np.abs(shown).max(initial=0))
        self._is_percent = bool((shown >= 0).all() and (largest == 0 or 0.005 <= largest <= 1))
        self._decimals = int(0 < largest < 0.1)
        power = 0 if self._is_percent or 0.5 <= largest < 1000 else max(-300, int(np.floor(np.log10(largest))))
        if power:
            self.caption = f"{self.caption} (in units of 1e{power})".lstrip()
        self._scaled = np.where(self._has_figure, self.values, 0) / 10.0 ** power
        self._coldest = 0.0 if self._is_percent else float(self._scaled[self._has_figure].min())
        self._hottest = float(self._scaled[self._has_figure].max(initial=self._coldest))

    def _ground(self, row: int, column: int) -> _Colour:
        if not self._has_figure[row, column] or self._hottest == self._coldest:
            return super()._ground(row, column)
        heat = (self._scaled[row, column] - self._coldest) / (self._hottest - self._coldest)
        red, green, blue = (round(cold + heat * (hot - cold)) for cold, hot in zip(_COLDEST, _HOTTEST))
        return red, green, blue

    def _figure(self, row: int, column: int) -> str:
        if not self._has_figure[row, column]:
            return ""
        value = float(self._scaled[row, column])
        return _engine.percent(value, self._decimals) if self._is_percent else f"{round(value, 2):.3g}"
