"""Many environments at once, stepped in C++."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _checks, _engine, _rendering
from ._games import Games, ResetNeeded, read_options
from ._observations import Observations, observation_space
from ._rules import Rules


class BattleshipVectorEnv(VectorEnv[Observations, Any, NDArray[Any]]):
    """`num_envs` of `BattleshipEnv`: `gymnasium.make_vec("battleship:Battleship-v0", num_envs=1024, rules="classic")`.

    It gives what Gymnasium's `SyncVectorEnv` of those would, under each `autoreset_mode`. By default, the step after a
    game's end ignores that game's action, starts the next game and has the reward 0. The arrays that it returns are
    the caller's to keep.
    """

    metadata = {**_rendering.METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, rules: str | Rules = "classic", *, placer: str | None = None,
                 fleets: Iterable[str] | None = None, render_mode: str | None = None,
                 max_episode_steps: int | None = None,
                 autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP) -> None:
        self.num_envs = _checks.whole(num_envs, "num_envs", 1, _engine.MAX_GAMES)
        self.rules = Rules(rules)
        self.render_mode = _rendering.checked_mode(render_mode)
        if not isinstance(autoreset_mode, AutoresetMode):
            _checks.choice(autoreset_mode, "autoreset_mode", [mode.value for mode in AutoresetMode])
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = observation_space(self.rules)
        self.single_action_space = spaces.Discrete(self.rules.cells)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        # As for gymnasium.make, -1 lifts the limit.
        has_limit = max_episode_steps is not None and not np.array_equal(max_episode_steps, -1)
        limit = _checks.whole(max_episode_steps, "max_episode_steps", 1, 2**31) if has_limit else None
        self._games = Games(self.rules, self.num_envs, placer, fleets, limit)
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._seeded_with: np.random.Generator | None = None

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observations, dict[str, Any]]:
        """Starts a game in each environment, or in those where `options["reset_mask"]` is true.

        Environment `i` gets `seed + i`, or its own from a list. `options["fleet"]` is one fleet for all of these games,
        or a list with one for each environment.
        """
        options = read_options(options, "fleet", "reset_mask")
        chosen = _checks.numbers(options.get("reset_mask", self._everyone), "reset_mask", "biu")
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be an array of {self.num_envs} bools, not {_checks.shown(chosen)}")
        if self._seeded_with is None and not chosen.all():
            raise ResetNeeded("the first reset() must start every game")
        games: list[int] = np.flatnonzero(chosen).tolist()
        fleets = self._given_fleets(options.get("fleet"))
        self._seed(seed, games)
        self._games.native.reset(games, [fleets[game] for game in games] if fleets else [])
        if self.render_mode == "human":
            self.render()
        return self._observe(chosen)

    def _for_each_env(self, values: Any, what: str) -> list[Any]:
        items = _checks.listed(values, what)
        if len(items) != self.num_envs:
            raise ValueError(f"{what} has {len(items)} items for {self.num_envs} environments")
        return items

    def _given_fleets(self, fleet: Any) -> list[str]:
        if fleet is None:
            return []
        fleets = _checks.texts([fleet] if isinstance(fleet, str) else self._for_each_env(fleet, "fleet"), "fleet")
        _engine.check_fleets(self.rules._native, fleets)
        return fleets * (self.num_envs // len(fleets))

    def _seed(self, seed: Any, games: list[int]) -> None:
        seeds: list[int | None] = [None] * self.num_envs
        if isinstance(seed, Iterable):
            seeds = [None if own is None else _checks.seed_or_random(own) for own in self._for_each_env(seed, "seed")]
        elif seed is not None:
            first = _checks.seed_or_random(seed)
            seeds = [(first + game) % 2**64 for game in range(self.num_envs)]
            super().reset(seed=int(seed))
        is_new_generator = self._seeded_with is not self.np_random
        self._seeded_with = self.np_random
        for game in games:
            own = seeds[game]
            if own is not None or is_new_generator:
                self._games.native.seed(game, int(self.np_random.integers(2**63)) if own is None else own, 0)

    def step(self, actions: Any) -> tuple[Observations, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_],
                                          dict[str, Any]]:
        """Fires one shot in each game. If an action is off the board, none is fired."""
        games, mode = self._games.native, self.autoreset_mode
        if self._seeded_with is None:
            raise ResetNeeded("no game is in play; call reset()")
        if mode is AutoresetMode.DISABLED and np.any(games.outcomes()[1:]):
            raise ResetNeeded("a game is over; call reset() with the option reset_mask")
        games.step(_checks.actions(actions, "actions", self.num_envs), mode is AutoresetMode.NEXT_STEP)
        rewards, terminated, truncated = games.outcomes()
        final = self._restart(terminated | truncated) if mode is AutoresetMode.SAME_STEP else {}
        observations, infos = self._observe(self._everyone)
        if self.render_mode == "human":
            self.render()
        return observations, rewards, terminated, truncated, infos | final

    def _restart(self, ended: NDArray[np.bool_]) -> dict[str, Any]:
        """Starts the next game where one has just ended, and gives the infos that show how it ended."""
        games: list[int] = np.flatnonzero(ended).tolist()
        if not games:
            return {}
        observations, infos = self._observe(ended)
        last = np.full(self.num_envs, None, object)
        last[games] = [{key: rows[game].copy() for key, rows in observations.items()} for game in games]
        self._games.native.reset(games, [])
        return {"final_obs": last, "_final_obs": ended.copy(), "final_info": infos, "_final_info": ended.copy()}

    def _observe(self, having_info: NDArray[np.bool_]) -> tuple[Observations, dict[str, Any]]:
        boards, afloat, masks = self._games.native.observe()
        if having_info is not self._everyone:
            masks[~having_info] = False
        return {"board": boards, "afloat": afloat}, {"action_mask": masks, "_action_mask": having_info.copy()}

    def render(self) -> tuple[Any, ...]:
        """What `BattleshipEnv.render` gives, for each game."""
        return tuple(_rendering.render(self.render_mode, board) for board in self._games.native.observe()[0])

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game, true for each action that is not yet shot."""
        return self._games.native.observe()[2]

    @property
    def fleets(self) -> list[str]:
        """The hidden fleets, for labels and for study."""
        return [self._games.fleet(game) for game in range(self.num_envs)]
