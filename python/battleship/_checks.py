"""Checks of what a caller passes. Each gives the value in the form that the engine takes, or raises `ValueError`."""

import operator
import reprlib
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

# The most games, fleets, shots or cells that one call takes.
MAX_ITEMS = 10_000_000


def shown(value: object) -> str:
    """A short excerpt for an error message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number of over 38 digits"
    return reprlib.repr(value)


def whole(value: Any, what: str, least: int, most: int) -> int:
    try:
        number = None if isinstance(value, (bool, np.bool_)) else operator.index(value)
    except TypeError:
        number = None
    if number is None or not least <= number <= most:
        raise ValueError(f"{what} must be a whole number from {least:,} to {most:,}, not {shown(value)}")
    return number


def seed_or_random(seed: Any) -> int:
    """Seeds have 64 bits in the engine. A longer one, such as NumPy's entropy, gives its last 64."""
    if seed is None:
        return secrets.randbits(48)
    if isinstance(seed, bool) or not isinstance(seed, (int, np.integer)) or seed < 0:
        raise ValueError(f"seed must be a whole number that is not negative, or None, not {shown(seed)}")
    return int(seed) % 2**64


def text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{what} must be text, not {shown(value)}")
    return value.encode(errors="backslashreplace").decode()


def choice(value: object, what: str, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"there is no {what} {shown(value)}; choose from {', '.join(choices)}")
    return value


def listed(values: object, what: str) -> list[Any]:
    """Text is refused, since it would be read as a list of its letters."""
    is_scalar_array = isinstance(values, np.ndarray) and values.ndim == 0
    if not isinstance(values, Iterable) or isinstance(values, (str, bytes, Mapping)) or is_scalar_array:
        raise ValueError(f"{what} must be a list, not {shown(values)}")
    items = [item for _, item in zip(range(MAX_ITEMS + 1), values)]
    if len(items) > MAX_ITEMS:
        raise ValueError(f"{what} has more than {MAX_ITEMS:,} items")
    return items


def texts(values: object, what: str) -> list[str]:
    return [text(value, f"each of {what}") for value in listed(values, what)]


def numbers(values: Any, what: str, kinds: str = "iuf") -> NDArray[Any]:
    """An array whose `dtype.kind` is one of `kinds`."""
    wanted = "numbers" if "f" in kinds else "whole numbers"
    try:
        array = np.asarray(values)
    except (TypeError, ValueError, RuntimeError) as error:
        raise ValueError(f"{what} must be an array of {wanted}: {error}") from error
    if array.dtype.kind not in kinds:
        raise ValueError(f"{what} must be {wanted}, not {array.dtype.name}: {shown(values)}")
    return array


def small_numbers(values: Any, what: str, most: int) -> NDArray[np.int8]:
    """Floats are taken where they are whole, since networks keep observations in that form."""
    array = numbers(values, what)
    wrong = array[~np.isin(array, np.arange(most + 1))]
    if wrong.size:
        raise ValueError(f"{what} must hold whole numbers from 0 to {most}, not {wrong[0]}")
    return array.astype(np.int8)


def actions(values: Any, what: str, count: int) -> NDArray[np.int64]:
    """One whole number for each of `count` games. The engine checks that they are on the board."""
    array = numbers(values, what, "iu")
    if array.shape != (count,):
        raise ValueError(f"{what} must have the shape ({count},), a cell for each game, not {array.shape}")
    return np.require(array, np.int64, ["C", "A"])
