"""Battleship for learning agents: a Gymnasium environment, exact odds, strong baselines, and bots.

    >>> import battleship
    >>> battleship.odds("classic", shots=["E5 miss", "C4 hit"]).best
    'C5'

A cell is a name such as "B7", or in arrays the action `row * columns + column`. Rules are a `Rules`, or text as for
the program's `--rules`. Bad input raises `ValueError`. Importing the package registers "Battleship-v0" with Gymnasium.
"""

import gymnasium

from . import _engine, _games
from ._bot import run_bot
from ._drawing import HeatMap, Position
from ._env import BattleshipEnv
from ._evaluation import Comparison, Evaluation, compare, evaluate
from ._fleets import PLACERS, random_fleets, ship_cells
from ._observations import HIT, MISS, NOT_SHOT, SUNK, Observations, Policy
from ._odds import BatchOdds, Odds, batch_odds, odds
from ._rules import PRESETS, Rules
from ._strategy import STRATEGIES, Strategy
from ._vector_env import BattleshipVectorEnv

__version__ = _engine.VERSION
__all__ = [
    "HIT", "MISS", "NOT_SHOT", "PLACERS", "PRESETS", "STRATEGIES", "SUNK", "BatchOdds", "BattleshipEnv",
    "BattleshipVectorEnv", "Comparison", "Evaluation", "HeatMap", "Observations", "Odds", "Policy", "Position", "Rules",
    "Strategy", "batch_odds", "compare", "evaluate", "odds", "random_fleets", "run_bot", "ship_cells",
]

gymnasium.register(
    "Battleship-v0",
    entry_point="battleship:BattleshipEnv",
    vector_entry_point="battleship:BattleshipVectorEnv",
    max_episode_steps=_games.MAX_EPISODE_STEPS,
    # The environment checks both things itself, and each wrapper would take a tenth of a step's time.
    order_enforce=False,
    disable_env_checker=True,
)
