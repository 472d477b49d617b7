import copy
import csv
import io
import pickle

import gymnasium
import numpy as np
import pytest
from conftest import ENV, FLEET, cells_of, random_open_cells
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import battleship

SMALL = "classic,rows=4,columns=5,fleet=3+2+2"


@pytest.mark.parametrize("rules", ["classic", "german", "russian", "hasbro", "sploosh", "salvo,salvo=1",
                                   "classic,rows=1,columns=2,fleet=1", "classic,rows=26,columns=7,fleet=8+1"])
def test_gymnasium_s_checker_has_no_warning(rules):
    check_env(gymnasium.make(ENV, rules=rules).unwrapped)


def test_a_game_by_hand():
    env = gymnasium.make(ENV, rules="classic")
    first, info = env.reset(options={"fleet": FLEET})
    assert first["board"].dtype == np.int8 and first["board"].shape == (10, 10) and info["action_mask"].all()
    assert env.step(10)[1:4] == env.step(10)[1:4] == (-1, False, False)
    env.step("J9")
    seen, *_, info = env.step(np.array(0))
    assert (seen["board"][1, 0], seen["board"][9, 8], seen["board"][0, 0]) == (1, 2, 2)
    assert np.flatnonzero(~info["action_mask"]).tolist() == [0, 10, 98]
    seen = env.step(np.int8(99))[0]
    assert seen["board"][9, 8:].tolist() == [3, 3] and seen["afloat"].tolist() == [0, 0, 2, 1, 1]
    ends = [env.step(cell)[2] for ship in cells_of(FLEET)[:-1] for cell in ship]
    assert ends == [False] * 14 + [True]
    assert not first["board"].any(), "an observation is the caller's to keep"
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(50)


def test_a_sinking_among_touching_ships_shows_only_what_is_certain():
    env = gymnasium.make(ENV, rules="classic,rows=3,columns=6,fleet=3+2")
    env.reset(options={"fleet": "A1-A2 A3-A5"})
    for cell in "A1", "A3":
        env.step(cell)
    assert env.step("A2")[0]["board"][0].tolist() == [2, 3, 2, 0, 0, 0]
    env.step("A4")
    assert env.step("A5")[0]["board"][0].tolist() == [3, 3, 3, 3, 3, 0]


def test_a_game_that_is_won_shows_every_ship_as_sunk():
    env = gymnasium.make(ENV, rules="sploosh")
    env.reset(options={"fleet": "A8-D8 D5-D7 B1-C1"})
    *_, (seen, _, is_over, _, _) = map(env.step, "B1 C1 D8 D7 D6 D5 C8 B8 A8".split())
    assert is_over and not seen["afloat"].any() and np.bincount(seen["board"].ravel()).tolist() == [55, 0, 0, 9]


@pytest.mark.parametrize("rules", ["classic", "german", "sploosh", "hasbro"])
def test_the_referee_s_games_go_the_same_way(program, rules):
    program.run("tournament", "dfs", "random", "--rules", rules, "--games", 6, "--seed", 1, "--out", "run")
    rows = list(csv.DictReader(io.StringIO(program.run("export", "run", "--fleets"))))
    env = gymnasium.make(ENV, rules=rules)
    wins = 0
    for game in sorted({(row["game"], row["side"]) for row in rows}):
        shots = [row for row in rows if (row["game"], row["side"]) == game]
        env.reset(options={"fleet": shots[0]["fleet"]})
        for shot in shots:
            seen, _, is_over, _, _ = env.step(shot["cell"])
            mark = seen["board"].flat[env.unwrapped.rules.action(shot["cell"])]
            assert mark == {"miss": 1, "hit": 2, "sunk": 3}[shot["answer"].split()[0]]
        wins += is_over
    assert wins == 6


def test_a_seed_deals_the_fleets_of_the_program(program):
    env = gymnasium.make(ENV, rules="german", placer="hidden")
    dealt = []
    for seed in 7, None, None:
        env.reset(seed=seed)
        dealt.append(env.unwrapped.fleet)
    assert dealt == program.json("fleet", "random", "--placer", "hidden", "--count", 3, "--seed", 7)["fleets"]


def test_without_a_seed_the_fleets_follow_np_random():
    def first_fleet(generator):
        env = gymnasium.make(ENV).unwrapped
        env.reset()
        if generator:
            env.np_random = generator
        env.reset()
        return env.fleet

    assert first_fleet(np.random.default_rng(1)) == first_fleet(np.random.default_rng(1))
    assert len({first_fleet(None) for _ in range(5)}) == 5
    assert len(set(fresh_batch().fleets)) == 4


def fresh_batch():
    envs = gymnasium.make_vec(ENV, num_envs=4)
    envs.reset()
    return envs


def test_fleets_come_from_the_caller_s_list():
    fleets = battleship.random_fleets("classic", 3, seed=1)
    envs = gymnasium.make_vec(ENV, num_envs=50, fleets=fleets)
    envs.reset(seed=0)
    assert set(envs.fleets) == set(fleets)
    given = battleship.random_fleets("classic", 50, seed=2)
    envs.reset(options={"fleet": given})
    assert envs.fleets == given
    envs.reset(options={"fleet": FLEET, "reset_mask": np.arange(50) == 3})
    assert envs.fleets == [*given[:3], FLEET, *given[4:]]


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_the_native_batch_gives_what_gymnasium_s_own_does(mode):
    options = {"num_envs": 5, "rules": SMALL, "max_episode_steps": 30}
    native = gymnasium.make_vec(ENV, autoreset_mode=mode, **options)
    plain = gymnasium.make_vec(ENV, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options)
    assert isinstance(native, battleship.BattleshipVectorEnv) and native.metadata["autoreset_mode"] == mode
    assert (native.observation_space, native.action_space) == (plain.observation_space, plain.action_space)
    random = np.random.default_rng(0)
    ends = np.zeros(2, int)
    for seed in 3, [9, None, 1, 1, 4]:
        assert data_equivalence(native.reset(seed=seed), plain.reset(seed=seed), exact=True)
        for _ in range(300):
            actions = random.integers(20, size=5)
            got = native.step(actions)
            assert data_equivalence(got, plain.step(actions), exact=True)
            assert got[0] in native.observation_space
            ends += got[2].sum(), got[3].sum()
            if mode is AutoresetMode.DISABLED and (over := got[2] | got[3]).any():
                with pytest.raises(gymnasium.error.ResetNeeded):
                    native.step(actions)
                assert data_equivalence(*(envs.reset(options={"reset_mask": over}) for envs in (native, plain)), True)
    assert ends.min() > 10


def test_gymnasium_s_wrappers_count_the_shots_of_a_batch():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(ENV, num_envs=8, rules=SMALL))
    random, info = np.random.default_rng(0), envs.reset(seed=0)[1]
    for _ in range(100):
        seen, _, is_over, _, info = envs.step(random_open_cells(random, info["action_mask"]))
        if is_over.any():
            assert (info["episode"]["r"] == -(seen["board"] > 0).sum(axis=(1, 2)))[is_over].all()
    assert envs.episode_count > 30


def test_an_agent_that_repeats_itself_is_truncated():
    env, envs = gymnasium.make(ENV), gymnasium.make_vec(ENV, num_envs=1)
    env.reset()
    envs.reset()
    assert [(env.step(0)[3], envs.step([0])[3][0]) for _ in range(1000)] == [(False, False)] * 999 + [(True, True)]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("make", [gymnasium.make, lambda *a, **k: gymnasium.make_vec(*a, num_envs=3, **k)])
def test_a_copy_goes_on_as_the_first_does(make, clone):
    env = clone(make(ENV, rules=SMALL))
    random, info = np.random.default_rng(0), env.reset(seed=5)[1]
    for _ in range(60):
        twin, action = clone(env), random_open_cells(random, info["action_mask"])
        got = env.step(action)
        assert data_equivalence(got, twin.step(action), exact=True)
        info = got[4]
        if np.all(got[2]):
            info = env.reset()[1]
            twin.reset()
            assert data_equivalence(env.step(action), twin.step(action), exact=True)


def test_a_refused_call_changes_nothing():
    envs = fresh_batch()
    envs.step([1, 2, 3, 4])
    twin = copy.deepcopy(envs)
    for wrong in (lambda: envs.step([5, 6, 7, 100]), lambda: envs.reset(seed=1, options={"fleet": "A1-A5"}),
                  lambda: envs.reset(seed=[1, 2, 3, -1])):
        with pytest.raises(ValueError):
            wrong()
    assert data_equivalence(envs.step([0] * 4), twin.step([0] * 4), exact=True)
    envs.reset()
    twin.reset()
    assert envs.fleets == twin.fleets


def test_the_render_modes(capsys):
    frames = {}
    for mode in "ansi", "rgb_array", "human":
        env = gymnasium.make(ENV, rules="classic,rows=2,columns=3,fleet=2+1", render_mode=mode)
        env.reset(options={"fleet": "A1-A2 B3"})
        for cell in "A1", "B1", "B3":
            env.step(cell)
        frames[mode] = env.render()
    assert frames["ansi"] == "   1  2  3\nA  X  .  .\nB  o  .  #\n"
    assert frames["human"] is None and capsys.readouterr().out.count(frames["ansi"]) == 2
    assert frames["rgb_array"].shape == (64, 96, 3)
    assert len({tuple(colour) for colour in frames["rgb_array"][16::32, 16::32].reshape(-1, 3)}) == 4
    envs = gymnasium.make_vec(ENV, num_envs=2, render_mode="rgb_array")
    envs.reset()
    assert [frame.shape for frame in envs.render()] == [(320, 320, 3)] * 2
