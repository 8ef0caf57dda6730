"""Whether a game is over, as far as can be seen without a search."""

from collections.abc import Iterator
from enum import Enum, auto

from freecell.model.position import Move, Position
from freecell.model.variants import FreeCell

_SHUFFLE_LIMIT = 40  # With more positions than this in reach, the player still has things to try.


class Ending(Enum):
    WON = auto()
    NO_MOVES = auto()
    BACK_AND_FORTH = auto()


def real_moves(variant: FreeCell, position: Position) -> Iterator[Move]:
    """The legal moves, less those that only swap two cells or two columns."""
    for move in variant.legal_moves(position):
        whole_pile = move.size == len(position[move.source])
        swap = whole_pile and move.source.area is move.target.area and not position[move.target]
        if not swap:
            yield move


def ending(variant: FreeCell, position: Position) -> Ending | None:
    if position.is_won:
        return Ending.WON
    if not any(real_moves(variant, position)):
        return Ending.NO_MOVES
    return Ending.BACK_AND_FORTH if _only_shuffles(variant, position) else None


def _only_shuffles(variant: FreeCell, start: Position) -> bool:
    """Whether every move in reach can be taken back by another, so that nothing is ever gained."""
    seen = {start.essence}
    pending = [start]
    while pending:
        position = pending.pop()
        for move in real_moves(variant, position):
            after = position.after(move)
            if len(seen) > _SHUFFLE_LIMIT or not variant.allows(after, move.reversed()):
                return False
            if after.essence not in seen:
                seen.add(after.essence)
                pending.append(after)
    return True
