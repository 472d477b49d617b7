import random

import gymnasium
import numpy as np
import pytest
from conftest import ENV, FLEET, first_open_cell

import battleship
from battleship import evaluate, odds

EMPTY = {"board": np.zeros((10, 10), np.int8), "afloat": np.array([0, 1, 2, 1, 1])}


def started(count=None):
    env = gymnasium.make(ENV) if count is None else gymnasium.make_vec(ENV, num_envs=count)
    env.reset()
    return env


@pytest.mark.parametrize("call, cause", [
    (lambda: battleship.Rules("clasic"), "'clasic'"),
    (lambda: battleship.Rules("german,rows=7,columns=7"), "no fleet fits"),
    (lambda: odds("classic", ["E5 miss", "K1 hit"]), r"line 2: K1 is off the board \(A1 to J10\)"),
    (lambda: odds("classic", ["E5 miss", "E5 miss"]), "line 2: E5 was shot before"),
    (lambda: odds("classic", ["E5 sunk"]), "line 1: 'E5 sunk' is no answer"),
    (lambda: odds("classic", ["E5 miss", "A1 sunk 5"]), "line 2: no fleet answers 'A1 sunk 5'"),
    (lambda: odds("classic", "E5 miss"), "shots must be a list"),
    (lambda: odds("classic", [], misses=[]), "not both"),
    (lambda: odds("classic", misses=["A1"], hits=[0]), "A1 is in both misses and hits"),
    (lambda: odds("classic", hits=["A11"]), "hits: A11 is off the board"),
    (lambda: odds("classic", misses=np.zeros(100, bool)), "misses: an action must be a whole number"),
    (lambda: odds("classic", hits=np.eye(100, dtype=int)[44]), "hits has the action 0 twice. If it is a mask"),
    (lambda: odds("classic", sunk=["A1"]), "no fleet fits these marks; marking .* would mend it"),
    (lambda: battleship.batch_odds("sploosh", EMPTY), r"'board' has the shape \(10, 10\), but the rules sploosh"),
    (lambda: battleship.batch_odds("german", EMPTY), "observation 0: no fleet gives"),
    (lambda: battleship.batch_odds("classic", {**EMPTY, "board": np.full((10, 10), 256)}), "0 to 3, not 256"),
    (lambda: battleship.ship_cells("german", [FLEET]), "fleet: "),
    (lambda: battleship.ship_cells("classic", [FLEET, "A1-B2"]), r"fleets\[1\]: .*A1-B2"),
    (lambda: battleship.random_fleets("classic", 1, placer="edge"), "there is no placer 'edge'; choose from uniform"),
    (lambda: battleship.random_fleets("classic", 10**12), "count must be a whole number from 0 to 10,000,000"),
    (lambda: evaluate("dnesity"), "there is no strategy 'dnesity'"),
    (lambda: evaluate("dfs", games=0), "games must be"),
    (lambda: evaluate("dfs", seed=-1), "seed must be"),
    (lambda: evaluate("dfs", games=5, fleets=[FLEET]), "does not go with games"),
    (lambda: evaluate(first_open_cell, "salvo"), "a step is one shot"),
    (lambda: evaluate(lambda seen: 3, games=2), r"must have the shape \(2,\)"),
    (lambda: evaluate(lambda seen: [0.5], games=1), "must be whole numbers, not float64"),
    (lambda: gymnasium.make(ENV, rules="salvo"), "a step is one shot"),
    (lambda: gymnasium.make(ENV, placer="hidden", fleets=[FLEET]), "not both"),
    (lambda: gymnasium.make(ENV).step(0), "call reset"),
    (lambda: started().step(100), "the action 100 is off the board"),
    (lambda: started().step(-1), "the action -1 is off the board"),
    (lambda: started().step(np.float32(3.7)), "an action must be a whole number"),
    (lambda: started().step(True), "an action must be a whole number"),
    (lambda: started().step(2**64), "an action must be a whole number"),
    (lambda: started().reset(options={"feet": FLEET}), "there is no option 'feet'"),
    (lambda: started().reset(options={"fleet": ""}), "fleet: "),
    (lambda: started(2).step([0, 2**32]), "the action 4294967296, at index 1, is off the board"),
    (lambda: started(2).step([[0], [1]]), r"must have the shape \(2,\)"),
    (lambda: started(2).reset(seed=[1]), "seed has 1 items for 2 environments"),
    (lambda: started(0), "num_envs must be"),
    (lambda: battleship.Position(np.zeros((2, 10, 10))), "must be one board"),
])
def test_the_error_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


JUNK = [None, True, -1, 0, 1, 2, 10**30, -10**30, 1.5, float("nan"), "", "A1", "Z99", "\0", "\ud800", "é" * 999,
        "\x1b[2J", np.array(["a", "b"]), np.uint64(2**64 - 1), 10**5000,
        b"A1", [], [[]], [None], [-1], [2**70], ["A1"], ["A1 hit"], ["A1-Z26"], [[1], [1, 2]], {}, {"board": 1}, EMPTY,
        {"board": [], "afloat": []}, {"fleet": 5}, {"fleet": [FLEET, 1]}, {"reset_mask": [1, 0]}, object(), np.array(1),
        np.zeros(0), np.ones(2, ">i4"), np.arange(4)[::2], np.ones((2, 2), complex), np.ones((27, 1)), "A1-A2 " * 99]
TINY = "classic,rows=3,columns=3,fleet=2"
SEEN = {"board": np.zeros((3, 3), np.int8), "afloat": [0, 1]}
CALLS = [
    (battleship.Rules, {"rules": TINY}),
    (battleship.Rules(TINY).cell, {"action": 1}),
    (odds, {"rules": TINY, "shots": ["A1 hit"], "seed": 1, "quick": True}),
    (odds, {"rules": TINY, "misses": ["A1"], "hits": [], "sunk": [], "sunk_count": 0}),
    (battleship.batch_odds, {"rules": TINY, "observations": SEEN, "seed": 1}),
    (battleship.random_fleets, {"rules": TINY, "count": 1, "placer": "uniform", "seed": 1}),
    (battleship.ship_cells, {"rules": TINY, "fleets": ["A1-A2"]}),
    (battleship.Strategy, {"name": "dfs", "rules": TINY, "seed": 1}),
    (lambda **parts: battleship.Strategy("density", TINY)(parts), SEEN),
    (battleship.compare, {"first": "dfs", "second": first_open_cell, "rules": TINY, "games": 2, "seed": 1,
                          "placer": None, "fleets": None}),
    (lambda answer: evaluate(lambda seen: answer, TINY, games=2), {"answer": None}),
    (battleship.BattleshipEnv, {"rules": TINY, "placer": None, "fleets": None, "render_mode": None}),
    (battleship.BattleshipVectorEnv, {"num_envs": 2, "rules": TINY, "max_episode_steps": 5, "fleets": None,
                                      "autoreset_mode": "NextStep"}),
    *((lambda count=count, **rest: started(count).reset(**rest), {"seed": 1, "options": None}) for count in (None, 2)),
    *((lambda action, count=count: started(count).step(action), {"action": None}) for count in (None, 2)),
    (lambda **parts: battleship.HeatMap(**parts)._repr_svg_(), {"values": np.ones((3, 3)), "board": None}),
]


@pytest.mark.filterwarnings("ignore:.*were cut off")
@pytest.mark.parametrize("call, arguments", CALLS)
def test_junk_in_any_argument_is_taken_or_raises_a_value_error(call, arguments):
    refusals = 0
    for name in arguments:
        for junk in JUNK if name != "quick" else []:
            try:
                call(**{**arguments, name: junk})
            except ValueError as error:
                refusals += 1
                assert "\x1b" not in str(error) and len(str(error)) < 500
    assert refusals > len(JUNK) // 2


def test_a_damaged_pickle_cannot_reach_memory():
    games = started(2)._games
    pick = random.Random(0)
    outcomes = set()
    for _ in range(300):
        shots = pick.choices([*range(100), *pick.choice([[], [-1, 100, 70_000]])], k=pick.choice([5, 900]))
        saved = (0, 0, pick.choice([FLEET, FLEET, "", "A1-A9"]), shots, pick.choice([0, 2**32 - 1]))
        try:
            games.native.restore(pick.randrange(3), saved)
            games.native.step(np.array([5, 6]), True)
            outcomes.add("taken")
        except (ValueError, IndexError):
            outcomes.add("refused")
        assert games.native.observe()[0].max() <= 3
    assert outcomes == {"taken", "refused"}
