"""Gymnasium's render modes."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _checks
from ._drawing import Position

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array", "human"], "render_fps": 4}


def checked_mode(mode: Any) -> str | None:
    return None if mode is None else _checks.choice(mode, "render_mode", METADATA["render_modes"])


def render(mode: str | None, board: NDArray[np.int8]) -> str | NDArray[np.uint8] | None:
    """Under "human" it prints the board, and gives nothing."""
    if mode == "human":
        print(Position(board), end="\n\n")
    elif mode == "ansi":
        return f"{Position(board)}\n"
    elif mode == "rgb_array":
        return Position(board).pixels()
    else:
        gymnasium.logger.warn("render() does nothing unless the environment is made with a render_mode")
    return None
