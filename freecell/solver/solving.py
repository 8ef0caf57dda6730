"""Runs the search within a budget, and turns what it finds into moves that the model accepts."""

import gc
from collections.abc import Callable
from time import perf_counter

from freecell.model.position import Moves, Position
from freecell.model.variants import FreeCell
from freecell.solver.moves import Step
from freecell.solver.plan import Table, errands_from, moves_from
from freecell.solver.result import Result, Verdict
from freecell.solver.rules import rules_of
from freecell.solver.search import Search
from freecell.solver.shorten import shortened
from freecell.solver.weights import weights_for


def solve(
    variant: FreeCell,
    position: Position,
    *,
    time_limit: float | None = None,
    max_states: int | None = None,
    abandoned: Callable[[], bool] = lambda: False,
) -> Result:
    """Searches until it knows, or until a limit, the memory cap or `abandoned()` stops it."""
    started = perf_counter()
    search = Search(rules_of(variant), position, weights_for(variant), variant.cells)
    while search.verdict is Verdict.UNKNOWN and not abandoned():
        left = min(max_states or 300_000, 300_000) - len(search.nodes)
        if left <= 0 or (time_limit is not None and perf_counter() - started > time_limit):
            break
        search.run(min(left, 100))
    won = search.verdict is Verdict.WINNABLE
    moves = _checked_moves(variant, position, search.solution()) if won else ()
    return Result(search.verdict, moves, len(search.nodes), perf_counter() - started)


def _checked_moves(variant: FreeCell, position: Position, steps: list[Step]) -> Moves:
    table = Table(rules_of(variant), position)
    moves = tuple(moves_from(position, shortened(table, errands_from(table, position, steps))))
    for move in moves:
        position = variant.play(position, move)
    if not position.is_won:
        raise AssertionError("the solution does not win")
    return moves
