import copy
import statistics

import gymnasium
import numpy as np
import pytest
from conftest import ENV, cells_of, first_open_cell

import battleship


@pytest.mark.parametrize("name, rules", [*((name, "classic") for name in battleship.STRATEGIES), ("density", "salvo")])
def test_a_name_plays_as_the_program_does(program, name, rules):
    expected = program.json("sim", "--strategy", name, "--against", "dfs", "--rules", rules, "--games", 20, "--seed", 3)
    result = battleship.compare(name, "dfs", rules=rules, games=20, seed=3)
    assert (result.first.mean, result.first.stderr) == pytest.approx((expected["mean"], expected["stderr"]))
    assert (result.difference, result.stderr, *result.interval) == pytest.approx(
        (expected["difference"], expected["difference_stderr"], *expected["difference_interval"]))


def test_a_function_meets_the_fleets_of_its_seed_in_order():
    result = battleship.evaluate(first_open_cell, games=1500, seed=8)
    fleets = battleship.random_fleets("classic", 1500, seed=8)
    expected = [1 + max(map(max, cells_of(fleet))) for fleet in fleets]
    assert result.shots.tolist() == expected
    assert (result.mean, result.stderr) == pytest.approx((statistics.mean(expected),
                                                          statistics.stdev(expected) / 1500 ** 0.5))
    assert battleship.evaluate(first_open_cell, fleets=reversed(fleets)).shots.tolist() == expected[::-1]
    assert (battleship.evaluate("dfs", fleets=fleets, seed=8).shots.tolist()
            == battleship.evaluate("dfs", games=1500, seed=8).shots.tolist())


def test_a_seed_that_was_drawn_plays_the_same_again():
    first = battleship.evaluate("density", games=30)
    assert battleship.evaluate("density", games=30, seed=first.seed).shots.tolist() == first.shots.tolist()
    assert battleship.evaluate("density", games=1).seed != first.seed
    same = battleship.compare(first_open_cell, first_open_cell, games=30)
    assert same.interval == (0, 0) and "no clear difference" in repr(same)
    assert battleship.compare("dfs", "random", games=1).interval == (-np.inf, np.inf)


def test_repeated_shots_count():
    random = np.random.default_rng(0)
    result = battleship.evaluate(lambda seen: random.integers(100, size=len(seen["board"])), games=300, seed=0)
    # To collect 17 given coupons out of 100.
    assert result.mean == pytest.approx(100 * sum(1 / n for n in range(1, 18)), abs=4 * result.stderr)


def test_a_policy_that_is_stuck_is_cut_off_with_a_warning():
    with pytest.warns(UserWarning, match="1 of 2 games were cut off at 1,000 shots"):
        result = battleship.evaluate(lambda seen: [0] * len(seen["board"]), "classic,fleet=1", fleets=["A1", "A2"])
    assert (result.shots.tolist(), result.truncated) == ([1, 1000], 1) and "truncated=1" in repr(result)


def test_a_policy_may_spoil_what_it_is_given():
    def vandal(observations):
        actions = first_open_cell(observations)
        observations["board"][:] = 3
        return actions.tolist()

    assert not battleship.compare(vandal, first_open_cell, games=20).differences.any()


@pytest.mark.parametrize("name", battleship.STRATEGIES)
def test_a_strategy_as_a_function_is_about_as_strong(name):
    result = battleship.compare(battleship.Strategy(name, "sploosh", seed=1), name, "sploosh", games=60, seed=2)
    assert abs(result.difference) < 4 * result.stderr


def test_a_strategy_s_seed_chooses_its_pattern():
    seen, _ = gymnasium.make(ENV).reset()
    assert {int(battleship.Strategy("density", seed=seed)(seen)) for seed in range(40)} == {44, 45, 54, 55}


def test_a_strategy_and_the_odds_take_every_observation_of_a_crowded_board():
    rules = battleship.Rules("open,rows=6,columns=6,announce=plain")
    strategy = battleship.Strategy("random", rules, seed=1)

    def policy(seen):
        odds = battleship.batch_odds(rules, seen, quick=True)
        np.testing.assert_allclose(odds.cells.sum(axis=(1, 2)), sum(rules.fleet), atol=1e-3)
        guides.extend(odds.stderr == 0.5)
        return strategy(seen)

    guides = []
    assert battleship.evaluate(policy, rules, games=4, seed=1).shots.max() <= 36 and any(guides)


def test_rules_too_tight_for_uniform_fleets_are_named_wherever_fleets_are_drawn():
    rules = "open,rows=5,columns=6"
    for draw in (lambda: battleship.random_fleets(rules, 1), lambda: gymnasium.make(ENV, rules=rules),
                 lambda: battleship.evaluate("dfs", rules, 1), lambda: battleship.evaluate(first_open_cell, rules, 1)):
        with pytest.warns(UserWarning, match="too tight to sample exactly"):
            draw()


def test_a_strategy_drives_an_environment_and_can_be_copied():
    env, policy = gymnasium.make(ENV, rules="german"), battleship.Strategy("dfs", "german", seed=1)
    (seen, info), is_over = env.reset(seed=1), False
    while not is_over:
        twin = copy.deepcopy(policy)
        action = policy(seen)
        assert info["action_mask"][action] and twin(seen) == action
        seen, _, is_over, _, info = env.step(action)
    assert policy(seen) == 0
