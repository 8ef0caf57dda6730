"""Several searches take turns, since a deal that traps one is often easy for another."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from freecell.model.position import Position
from freecell.solver.result import Verdict
from freecell.solver.rules import Rules
from freecell.solver.search import Search
from freecell.solver.state import Step
from freecell.solver.weights import profile_for

MAX_FOOTPRINT = 380 * 2**20  # With the interpreter and the caches, under 500 MiB.

_FIRST_TURN = 600
_SCOUT_TURN = 600
_STRIDE = 50  # States between two looks at the limits.


class Finding(NamedTuple):
    verdict: Verdict
    steps: list[Step]
    states: int


def find(
    rules: Rules,
    position: Position,
    cells: int,
    max_states: int | None,
    must_stop: Callable[[], bool] = lambda: False,
) -> Finding:
    """Searches with only so many cells. The limits cut the work short, and never change it."""
    states = 0
    for search, turn in _turns(rules, position, cells):
        states += search.states == 1
        while turn > 0 and search.verdict is Verdict.UNKNOWN:
            stride = _STRIDE if max_states is None else min(_STRIDE, max_states - states)
            if stride <= 0 or search.footprint > MAX_FOOTPRINT or must_stop():
                return Finding(Verdict.UNKNOWN, [], states)
            before = search.states
            search.run(stride)
            states += search.states - before
            turn -= stride
        if search.verdict is not Verdict.UNKNOWN:
            break
    steps = search.solution() if search.verdict is Verdict.WINNABLE else []
    return Finding(search.verdict, steps, states)


def _turns(rules: Rules, position: Position, cells: int) -> Iterator[tuple[Search, int]]:
    """First a try for a short solution. Then one lasting search, between short-lived scouts.

    Only the lasting search can finish a long proof, so its share grows.
    """
    profile = profile_for(rules.variant)
    if profile.brisk:
        yield Search(rules, position, profile.brisk, cells), _FIRST_TURN
    lasting = Search(rules, position, profile.dogged, cells)
    for turn in count(1):
        yield lasting, _SCOUT_TURN + _STRIDE * turn
        yield Search(rules, position, profile.dogged.shaken(turn), cells), _SCOUT_TURN
