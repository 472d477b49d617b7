"""A policy as an outside bot."""

import contextlib
import functools
import random
import sys
import warnings
from collections.abc import Callable

import numpy as np

from . import _checks, _engine
from ._observations import NOT_SHOT, Policy, ask
from ._rules import Rules
from ._strategy import Strategy

_MOST_TRIES = 100


class _Player:
    """What the engine calls to have a policy play."""

    def __init__(self, for_rules: Callable[[Rules], Policy], only_rules: Rules | None) -> None:
        self._only_rules = only_rules
        self._for_rules = functools.lru_cache(maxsize=8)(for_rules)

    def start_game(self, rules: str, seed: int) -> None:
        self._rules = Rules(rules)
        if self._only_rules not in (None, self._rules):
            raise ValueError(f"this bot plays {self._only_rules}, but the game is {self._rules}; "
                             f"give the program --rules {self._only_rules}")
        self._policy = self._for_rules(self._rules)
        if not callable(self._policy):
            raise ValueError(f"for_rules must return a function, not {_checks.shown(self._policy)}")
        random.seed(seed)
        np.random.seed(seed % 2**32)
        if isinstance(self._policy, Strategy):
            self._policy._seed(seed)

    def action(self, board: bytes, afloat: bytes) -> int:
        """The referee would take a repeated shot as a forfeit, so a policy that names one is asked again."""
        marks = np.frombuffer(board, np.int8)
        for _ in range(_MOST_TRIES):
            observations = {"board": marks.reshape(1, *self._rules.shape).copy(),
                            "afloat": np.frombuffer(afloat, np.int8).reshape(1, -1).copy()}
            action = int(ask(self._policy, self._rules, observations)[0])
            if marks[action] == NOT_SHOT:
                return action
        warnings.warn(f"the policy named a cell that is shot {_MOST_TRIES} times in a row, so the bot fires at random. "
                      "Choose among the cells where the board is 0")
        return int(np.random.choice(np.flatnonzero(marks == NOT_SHOT)))


def run_bot(policy: str | Policy | None = None, rules: str | Rules | None = None, *,
            for_rules: Callable[[Rules], Policy] | None = None, placer: str | None = None,
            seed: int | None = None) -> None:
    """Speaks the bot protocol on standard input and output, until the referee says `quit`.

    `policy` is as for `evaluate`, and gets batches of one. If a function is for one set of `rules`, the bot refuses
    others. A bot that depends on the rules gives `for_rules` instead: a function from the referee's `Rules` to a
    policy. Its fleets come from `placer`, by default "uniform".

    Within a salvo, the policy sees the cells that it has just called as misses, or as hits where they must be. If it
    names a cell that is shot, it is asked again, and after 100 tries the bot warns and fires at random. Its `print`
    goes to standard error. Each game seeds `random` and `numpy.random` from the referee's seed, mixed with `seed`, so
    that a tournament can be repeated.
    """
    if (policy is None) == (for_rules is None):
        raise ValueError("give either policy or for_rules")
    if isinstance(policy, Strategy) and rules is None:
        rules = policy.rules
    only_rules = None if rules is None else Rules(rules)
    player = None
    if isinstance(policy, str):
        spec = _checks.text(policy, "policy")
    elif callable(policy):
        spec, player = "policy", _Player(lambda _: policy, only_rules)
    elif callable(for_rules):
        spec, player = "policy", _Player(for_rules, only_rules)
    else:
        wrong = for_rules if policy is None else policy
        raise ValueError(f"a policy is a strategy's name or a function, not {_checks.shown(wrong)}")
    if placer is not None:
        spec += "/" + _checks.text(placer, "placer")
    own_seed = None if seed is None else _checks.seed_or_random(seed)
    bot = _engine.Bot(spec, player, own_seed, _checks.seed_or_random(None))

    if sys.stdin.isatty():
        print("This is a bot, and waits for a referee. Try: battleship check-bot 'python3 FILE'", file=sys.stderr)
    referee = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin:
            answer, notes, quits = bot.hear(_checks.text(line[:_engine.MAX_BOT_LINE_BYTES], "a line"))
            if quits:
                return
            if answer is not None:
                print(answer, file=referee, flush=True)
            sys.stderr.write(notes)
