import itertools
import json
import pickle
from xml.etree import ElementTree

import gymnasium
import numpy as np
import pytest
from conftest import ENV, FLEET, cells_of, random_open_cells

import battleship


def test_the_published_counts():
    classic = battleship.odds("classic")
    assert (classic.layouts, classic.exact, classic.stderr, classic.best) == (15_046_987_768, True, 0, "E5")
    assert classic.cells[0, 0] * classic.layouts == pytest.approx(1_203_741_932, abs=0.01)
    assert battleship.odds("german", shots=[]).layouts == 26_509_655_816_984


@pytest.mark.parametrize("question", [
    {"rules": "classic", "shots": ["E5 miss", "C4 hit", "C5 sunk 2", "H8 hit"]},
    {"rules": "hasbro", "shots": ["B7 hit ship=3"]},
    {"rules": "classic,rows=6,columns=9", "misses": ["E5"], "hits": ["B8"], "sunk": ["C4", "C5"]},
    {"rules": "sploosh", "hits": ["C4", "C5"], "sunk_count": 1},
    {"rules": "open", "misses": ["A1"]},
])
def test_the_odds_are_those_of_the_program(program, question):
    expected = json.loads(program.run("odds", "--batch", "--quick", "--seed", 4, stdin=json.dumps(question)))
    odds = battleship.odds(**question, quick=True, seed=4)
    assert odds.cells.tolist() == expected["cells"]
    assert (odds.best, odds.exact, odds.stderr) == (expected["best"], expected["exact"], expected["stderr"])
    assert odds.layouts == (int(expected["layouts"]) if odds.exact else None)


def test_cells_and_shots_as_people_type_them():
    assert (battleship.odds("classic", [" e5  MISS\r\n", "", "c4\tHit", " \n"]).layouts
            == battleship.odds("classic", misses=np.array([44]), hits={"c4"}).layouts)


def test_the_odds_of_observations_against_brute_force():
    rules = battleship.Rules("classic,rows=3,columns=4,fleet=3+2+2")
    spots = {length: [frozenset(range(bow, bow + length * step, step)) for bow in range(12) for step in (1, 4)
                      if (bow % 4 + length <= 4 if step == 1 else bow // 4 + length <= 3)] for length in (2, 3)}
    layouts = [(long, *pair) for long in spots[3] for pair in itertools.combinations(spots[2], 2)
               if len(long.union(*pair)) == 7]

    def fits(layout, board, afloat):
        miss, hit, sunk = (set(np.flatnonzero(board == mark)) for mark in (1, 2, 3))
        covered = frozenset().union(*layout)
        left = [len(ship) for ship in layout if ship - hit - sunk]
        return (not covered & miss and covered >= hit | sunk and [left.count(n) for n in (1, 2, 3)] == list(afloat)
                and all(bool(ship & sunk) == (ship <= hit | sunk) for ship in layout))

    envs = gymnasium.make_vec(ENV, num_envs=16, rules=rules)
    random, (seen, info) = np.random.default_rng(0), envs.reset(seed=0)
    for _ in range(14):
        odds = battleship.batch_odds(rules, seen)
        assert odds.exact.all() and not odds.stderr.any()
        for board, afloat, cells, best in zip(seen["board"], seen["afloat"], odds.cells, odds.best):
            fitting = [frozenset().union(*layout) for layout in layouts if fits(layout, board, afloat)]
            expected = np.array([sum(cell in layout for layout in fitting) for cell in range(12)]) / len(fitting)
            np.testing.assert_allclose(cells.ravel(), expected, atol=1e-12)
            if not board.all():
                assert board.flat[best] == 0 and expected[best] == expected[board.ravel() == 0].max()
        seen, *_, info = envs.step(random_open_cells(random, info["action_mask"]))


def test_one_observation_gives_no_axis_for_the_batch():
    seen, _ = gymnasium.make(ENV).reset()
    odds = battleship.batch_odds("classic", {key: value.astype(np.float32) for key, value in seen.items()})
    assert odds.best.shape == () and odds.best == 44
    np.testing.assert_allclose(odds.cells, battleship.odds("classic").cells)
    none = {key: value[None][:0] for key, value in seen.items()}
    assert battleship.batch_odds("classic", none).cells.shape == (0, 10, 10)


def test_uniform_fleets_cover_each_cell_as_the_odds_say():
    fleets = battleship.random_fleets("classic,rows=6,columns=7", 20_000, seed=1)
    cells = battleship.ship_cells("classic,rows=6,columns=7", fleets)
    np.testing.assert_allclose((cells > 0).mean(axis=0), battleship.odds("classic,rows=6,columns=7").cells, atol=0.015)
    lengths = battleship.ship_cells("classic", FLEET)
    assert [lengths.flat[ship].tolist() for ship in cells_of(FLEET)] == [[n] * n for n in (5, 4, 3, 3, 2)]
    assert np.count_nonzero(lengths) == 17


def test_rules_are_values():
    rules = battleship.Rules("classic, rows=8,columns=9,touch=no")
    assert (rules.shape, rules.cells, rules.fleet, rules.keys["touch"]) == ((8, 9), 72, (5, 4, 3, 3, 2), "no")
    assert (rules.action("b7"), rules.cell(15)) == (15, "B7")
    assert {rules} == {pickle.loads(pickle.dumps(rules)), battleship.Rules(str(rules))}
    assert rules != battleship.Rules("classic")
    assert [str(battleship.Rules(name)) for name in battleship.PRESETS] == list(battleship.PRESETS)


def test_a_heat_map_draws_its_figures_and_marks():
    odds = battleship.odds("classic", ["E5 miss", "C4 hit", "C5 sunk 2", "H8 hit"])
    picture = ElementTree.fromstring(odds._repr_svg_())
    texts = [text.text for text in picture.findall("{*}text")]
    assert texts[:20] == [*map(str, range(1, 11)), *"ABCDEFGHIJ"]
    assert texts[-1] == "best H7, 11,948,015 layouts (exact)" == repr(odds).splitlines()[-1]
    assert texts[20:-1] == [str(round(100 * chance)) for chance in odds.cells[odds.position.board == 0]]
    assert len(picture.findall("{*}circle")) == 4
    assert len(ElementTree.fromstring(odds.position._repr_html_()).findall("{*}text")) == 20


def test_a_heat_map_takes_any_scores():
    assert repr(battleship.HeatMap([[0, 0.001, 0.999, 1]])) == "    1   2   3   4\nA   0  <1 >99 100"
    scores = battleship.HeatMap([[-np.inf, np.nan, -2.5, 1e308, -1e308, 7]], [[0, 0, 0, 0, 0, 1]])
    assert " ".join(repr(scores).split()[6:]) == "A . . -0 1 -1 o (in units of 1e308)"
    assert repr(battleship.HeatMap([[0.0123, 0.02]])).split()[-2:] == ["1.2", "2.0"]
    assert " ".join(repr(battleship.HeatMap([[-3.217e-5, 1e-6]])).split()[3:]) == "-3.22 0.1 (in units of 1e-5)"
    assert ElementTree.fromstring(battleship.Position([[0]], caption="<b>&")._repr_svg_())[-1].text == "<b>&"
    for heat_map in scores, battleship.HeatMap([[0, 0.001, 0.999, 1]]), battleship.HeatMap([[5]]):
        assert ElementTree.fromstring(heat_map._repr_svg_()).findall("{*}rect")
