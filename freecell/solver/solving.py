"""From a position to a verdict, and to moves that the model has accepted."""

import math
from collections.abc import Callable
from time import perf_counter

from freecell.model.position import Position
from freecell.model.variants import FreeCell
from freecell.solver.plan import checked_moves, plan_from
from freecell.solver.result import Result, Verdict
from freecell.solver.rules import rules_of
from freecell.solver.sandbox import Sandbox
from freecell.solver.shorten import shortened
from freecell.solver.turns import find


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
    if verdict is not Verdict.WINNABLE:
        return Result(verdict, (), states, perf_counter() - started)
    sandbox = Sandbox(rules, position)
    moves = checked_moves(variant, position, shortened(sandbox, plan_from(sandbox, position, path)))
    return Result(verdict, moves, states, perf_counter() - started)
