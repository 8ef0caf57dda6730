"""A slow search that takes no shortcut, for a subclass whose rules the tables cannot express."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import accumulate
from operator import gt

from freecell.model.position import Moves, Position
from freecell.model.variants import FreeCell
from freecell.solver.result import Result, Verdict
from freecell.solver.rules import EMPTY, encode

_MOST_POSITIONS = 200_000  # Bounds the memory.


def plain_search(
    variant: FreeCell, start: Position, max_states: int | None, must_stop: Callable[[], bool]
) -> Result:
    """Best first, through the model's own legal moves."""
    seen: set[bytes] = set()
    layouts: set[bytes] = set()
    queue: list[tuple[bool, int, int, Position, Moves]] = [(False, 0, 0, start, ())]
    while queue:
        *_order, position, moves = heappop(queue)
        if position.is_won:
            return Result(Verdict.WINNABLE, moves, len(seen))
        if len(seen) >= min(max_states or _MOST_POSITIONS, _MOST_POSITIONS) or must_stop():
            return Result(Verdict.UNKNOWN, (), len(seen))
        for move in variant.legal_moves(position):
            after = position.after(move)
            columns = [EMPTY + encode(column) for column in after.columns]
            cells = [encode(cell) for cell in after.cells]
            key = EMPTY.join([bytes(map(len, after.foundations)), *columns, *cells])
            if key not in seen:
                seen.add(key)
                # The order of the piles may matter to such rules, but seldom does, so it waits.
                layout = b"".join(sorted(columns + cells))
                cost = _cost(after) + len(moves)
                heappush(queue, (layout in layouts, cost, -len(seen), after, (*moves, move)))
                layouts.add(layout)
    return Result(Verdict.UNWINNABLE, (), len(seen))


def _cost(position: Position) -> int:
    """Counts the cards in play, those in cells, and those that lie above a lower one."""
    cost = 9 * sum(map(len, position.cells))
    for column in position.columns:
        ranks = [card.rank for card in column]
        cost += 5 * len(ranks) + 4 * sum(map(gt, ranks, accumulate(ranks, min)))
    return cost
