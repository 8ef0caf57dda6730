"""From a position to a verdict, and to moves that the model has accepted."""

import math
from collections.abc import Callable
from time import perf_counter

from freecell.model.position import Position
from freecell.model.variants import FreeCell
from freecell.solver.par import improved
from freecell.solver.result import Result, Verdict
from freecell.solver.rules import rules_of
from freecell.solver.shorten import finished
from freecell.solver.turns import find

PAR_BUDGET = 400_000  # Any change to it, or to either search, changes par.
_STATE_COST = 12  # A position of the best-first search takes as long as so many of the beam's.


def solve(
    variant: FreeCell,
    position: Position,
    *,
    time_limit: float | None = None,
    max_states: int | None = None,
    abandoned: Callable[[], bool] = lambda: False,
) -> Result:
    """Searches until it knows, or until a limit, the cap on memory or `abandoned()` stops it."""
    started = perf_counter()
    deadline = math.inf if time_limit is None else started + time_limit
    rules = rules_of(variant)
    verdict, path, states = find(
        rules, position, variant.cells, max_states, lambda: perf_counter() > deadline or abandoned()
    )
    moves = finished(rules, position, path) if verdict is Verdict.WINNABLE else ()
    return Result(verdict, moves, states, perf_counter() - started)


def find_par(
    variant: FreeCell,
    position: Position,
    *,
    budget: int | None = None,
    abandoned: Callable[[], bool] = lambda: False,
) -> Result:
    """A short win, the same on every machine, from about `budget` positions; or else the verdict.

    An abandoned search is unknown, since what it had found so far would depend on the clock.
    """
    started = perf_counter()
    budget = budget or PAR_BUDGET
    first = solve(variant, position, max_states=budget // _STATE_COST, abandoned=abandoned)
    if first.verdict is not Verdict.WINNABLE:
        return first
    budget -= first.states * _STATE_COST
    moves, states = improved(
        rules_of(variant), position, first.moves, lambda spent: budget - spent, abandoned
    )
    verdict, moves = (Verdict.UNKNOWN, ()) if abandoned() else (Verdict.WINNABLE, moves)
    return Result(verdict, moves, first.states + states, perf_counter() - started)
