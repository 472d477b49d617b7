import subprocess
import sys

import pytest

RANDOM = """
def policy(seen):
    print("thinking")
    scores = np.random.random(seen["board"].shape) + (seen["board"] == 0)
    return scores.reshape(len(scores), -1).argmax(axis=1)
battleship.run_bot(policy)"""
GAME = "battleship 1\ngame rows=4 columns=4 fleet=3+2 touch=yes seed=5\n"


def serve(code, lines):
    return subprocess.run([sys.executable, "-c", f"import battleship, numpy as np\n{code}"], input=lines,
                          capture_output=True, text=True, timeout=60)


def test_a_policy_passes_every_check_with_no_warning(program):
    checks = program.json("check-bot", program.bot(RANDOM))["checks"]
    assert len(checks) > 20 and {check["result"] for check in checks} == {"ok"}


@pytest.mark.parametrize("rules", ["salvo,rows=6,columns=6", "sploosh"])
def test_a_bot_of_the_odds_is_always_shown_a_game_that_can_be(program, rules):
    bot = program.bot("battleship.run_bot(for_rules=lambda r: lambda seen: battleship.batch_odds(r, seen).best)")
    result = program.json("sim", "--strategy", f"odds={bot}", "--rules", rules, "--games", 30, "--threads", 1)
    assert (result["games"], result["forfeits"]) == (30, 0)


def test_a_bot_takes_the_shots_that_evaluate_does(program):
    code = "policy = lambda seen: battleship.batch_odds('classic', seen).best\n"
    result = program.json("sim", "--strategy", "odds=" + program.bot(code + "battleship.run_bot(policy)"), "--rules",
                          "classic", "--games", 25, "--seed", 6, "--threads", 1, "--move-time", 60000)
    assert float(serve(code + "print(battleship.evaluate(policy, games=25, seed=6).mean)", "").stdout) == result["mean"]


def test_a_name_answers_as_the_program_s_bot_does(program):
    lines = GAME + "place\nshoot 2\nresult B2 hit\nnews\nshoot 1\nend win A1-A3 C1-C2\n" + GAME + "place\nquit\nplace\n"
    answers = serve("battleship.run_bot('adaptive', placer='hidden', seed=2)", lines).stdout
    assert answers == program.run("bot", "adaptive", "--placer", "hidden", "--seed", 2, stdin=lines)
    assert answers.count("\n") == 6


def test_a_bot_plays_in_the_sandbox_of_a_contest(program):
    if subprocess.run(["unshare", "--map-root-user", "true"]).returncode:
        pytest.skip("NOT CHECKED: this machine has no user namespaces")
    (program.folder / "players.txt").write_text(f"mine = {program.bot(RANDOM)}\n")
    program.run("tournament", "dfs", "--players", "players.txt", "--games", 4, "--out", "run")
    assert (program.folder / "run/games.csv").read_text().count("sunk") == 4


def test_a_policy_that_is_stuck_plays_on_with_one_warning():
    done = serve("battleship.run_bot(lambda seen: [0])", GAME + "shoot 16\n")
    cells = done.stdout.splitlines()[1].split()
    assert cells[0] == "A1" and len(set(cells)) == 16
    assert done.stderr.count("UserWarning: the policy named a cell that is shot 100 times") == 1


@pytest.mark.parametrize("policy, lines, cause", [
    ("lambda seen: [16]", GAME + "shoot 1\n", "ValueError: the policy's action 16 is off the board"),
    ("lambda seen: [0], 'classic'", GAME, "this bot plays classic, but the game is classic,rows=4,columns=4"),
    ("lambda seen: 1 / 0", GAME + "shoot 1\n", "ZeroDivisionError"),
    ("'dfs'", "shoot 1\n", "ValueError: line 1, 'shoot 1': a 'game' line must come first"),
    ("'policy'", "", "ValueError: there is no strategy 'policy'"),
])
def test_a_fault_ends_the_bot_with_its_cause(policy, lines, cause):
    done = serve(f"battleship.run_bot({policy})", lines)
    assert done.returncode == 1 and cause in done.stderr
