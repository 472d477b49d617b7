"""The Gymnasium environment."""

from collections.abc import Iterable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _checks, _engine, _rendering
from ._games import Games, ResetNeeded, read_options
from ._observations import Observations, observation_space
from ._rules import Rules


class BattleshipEnv(gymnasium.Env[Observations, Any]):
    """Sink one hidden fleet: `gymnasium.make("battleship:Battleship-v0", rules="classic")`.

    An action is a cell, and costs a reward of -1, a repeated one too. An observation is a dict:

    - `board`, as (rows, columns): 0 not shot, 1 miss, 2 hit, 3 known to be sunk;
    - `afloat`, where `afloat[length - 1]` is how many ships of that length may be afloat.

    `info["action_mask"]` is true for each action that is not yet shot. Each game's fleet comes from `placer`, or is
    drawn from the list `fleets`. The rules must have one shot a turn.
    """

    metadata = _rendering.METADATA

    def __init__(self, rules: str | Rules = "classic", *, placer: str | None = None,
                 fleets: Iterable[str] | None = None, render_mode: str | None = None) -> None:
        self.rules = Rules(rules)
        self.render_mode = _rendering.checked_mode(render_mode)
        self.observation_space = observation_space(self.rules)
        self.action_space = gymnasium.spaces.Discrete(self.rules.cells)
        self._games = Games(self.rules, 1, placer, fleets)
        self._seeded_with: np.random.Generator | None = None

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observations, dict[str, Any]]:
        """Starts a game. `options={"fleet": "A1-A5 ..."}` fixes its fleet; `seed` fixes this and all later ones."""
        fleet = read_options(options, "fleet").get("fleet")
        fleets = [] if fleet is None else [_checks.text(fleet, "fleet")]
        games = self._games
        if fleets:
            _engine.check_fleets(self.rules._native, fleets)
        if seed is not None:
            games.native.seed(0, _checks.seed_or_random(seed), 0)
            super().reset(seed=int(seed))
        elif self._seeded_with is not self.np_random:
            games.native.seed(0, int(self.np_random.integers(2**63)), 0)
        self._seeded_with = self.np_random
        games.native.reset([0], fleets)
        if self.render_mode == "human":
            self.render()
        board, afloat, mask, _ = games.native.observe_one()
        return {"board": board, "afloat": afloat}, {"action_mask": mask}

    def step(self, action: Any) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        """Fires at a cell: an action, or a name such as "B7"."""
        try:
            seen = self._games.native.step_one(action if type(action) is int else self._action(action))
        except TypeError:  # The number is too large for the engine, and this says so.
            seen = self._games.native.step_one(self.rules.action(action))
        if seen is None:
            raise ResetNeeded("no game is in play; call reset()")
        if self.render_mode == "human":
            self.render()
        board, afloat, mask, is_over = seen
        return {"board": board, "afloat": afloat}, -1.0, is_over, False, {"action_mask": mask}

    def _action(self, action: Any) -> int:
        """NumPy's integers are common enough to be spared the full check."""
        return int(action) if isinstance(action, np.integer) else self.rules.action(action)

    def render(self) -> Any:
        """The board, as text under the `render_mode` "ansi" and as pixels under "rgb_array". "human" prints it."""
        return _rendering.render(self.render_mode, self._games.native.observe_one()[0])

    def action_masks(self) -> NDArray[np.bool_]:
        """The latest `action_mask`, under the name that sb3-contrib's MaskablePPO asks for."""
        return self._games.native.observe_one()[2]

    @property
    def fleet(self) -> str:
        """The hidden fleet, for labels and for study."""
        return self._games.fleet(0)
