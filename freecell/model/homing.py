"""Cards that go home by themselves: which are safe, and when the game can finish itself."""

from collections.abc import Callable, Iterator
from enum import StrEnum

from freecell.model.cards import ACE, Cards
from freecell.model.position import Area, Move, Moves, Position
from freecell.model.variants import FreeCell

# The window waits for the search for a finish, so a freak position must not hold it up.
_FINISH_BUDGET = 2000

HomeRule = Callable[[FreeCell, Position, Move], bool]


class AutoHome(StrEnum):
    OFF = "off"
    SAFE = "safe"
    ALL = "all"


def moves_home(position: Position) -> Iterator[Move]:
    for source, card in position.free_cards():
        if target := position.foundation_for(card):
            yield Move(source, target)


def is_safe(variant: FreeCell, position: Position, move: Move) -> bool:
    """Whether a legal move home can never turn a winnable game into a lost one."""
    pile = position[move.source]
    card = pile[-1]
    if card.rank == ACE:
        return True
    if variant.is_needed_as_parent(position, card):
        return False
    if position.lowest_foundation(card.suit) >= card.rank - 1:
        return True
    # It may take the foundation that a twin needs: harmless if that twin could take its place.
    if move.source.area is Area.CELL:
        return True
    return variant.builds_on(card, pile[-2]) if len(pile) > 1 else variant.fills_empty_column(pile)


def _fits(variant: FreeCell, position: Position, move: Move) -> bool:
    return True


def sweep(variant: FreeCell, position: Position, *rules: HomeRule) -> Moves:
    """Sends cards home while a rule lets one go, preferring earlier rules and lower ranks."""
    moves: list[Move] = []
    while True:
        ready = sorted(moves_home(position), key=lambda move: len(position[move.target]))
        allowed = (move for rule in rules for move in ready if rule(variant, position, move))
        if (move := next(allowed, None)) is None:
            return tuple(moves)
        moves.append(move)
        position = position.after(move)


def collect(variant: FreeCell, position: Position) -> Moves:
    """Every card that can go home, safe ones first."""
    return finishing_moves(variant, position) or sweep(variant, position, is_safe, _fits)


def flights(variant: FreeCell, position: Position, setting: AutoHome) -> Moves:
    """The cards that fly home after a player's move has led to this position."""
    match setting:
        case AutoHome.OFF:
            return ()
        case AutoHome.SAFE:
            return finishing_moves(variant, position) or sweep(variant, position, is_safe)
        case AutoHome.ALL:
            return collect(variant, position)


def finishing_moves(variant: FreeCell, position: Position) -> Moves:
    """An order of moves home that wins by itself, or none. With twins, the order matters."""
    seen: set[tuple[int, ...]] = set()
    pending: list[tuple[Position, Moves]] = [(position, ())]
    while pending and len(seen) < _FINISH_BUDGET:
        position, moves = pending.pop()
        shape = tuple(map(len, position.columns + position.cells))
        if shape in seen or not _might_finish(position):
            continue
        seen.add(shape)
        while move := _uncontested_move(position):
            position, moves = position.after(move), (*moves, move)
        if position.is_won:
            return moves
        # The last choice is tried first: the lowest rank, from the deepest pile.
        choices = sorted(
            moves_home(position), key=lambda m: (-len(position[m.target]), len(position[m.source]))
        )
        pending += [(position.after(move), (*moves, move)) for move in choices]
    return ()


def _uncontested_move(position: Position) -> Move | None:
    """The lowest move home that leaves a foundation for each of the card's twins."""
    uncontested = (
        move
        for move in moves_home(position)
        if position.lowest_foundation(position.foundation_suit(move.target))
        >= len(position[move.target])
    )
    return min(uncontested, key=lambda move: len(position[move.target]), default=None)


def _might_finish(position: Position) -> bool:
    """Whether the table would clear if twins could share a foundation. Quick, and necessary."""
    wanted = {
        (position.foundation_suit(pile), len(position[pile]) + 1)
        for pile in position.piles(Area.FOUNDATION)
    }
    piles: list[Cards] = [pile for pile in position.columns + position.cells if pile]
    while piles:
        ready = [pile[-1] for pile in piles if (pile[-1].suit, pile[-1].rank) in wanted]
        if not ready:
            return False
        piles = [pile[:-1] if (pile[-1].suit, pile[-1].rank) in wanted else pile for pile in piles]
        piles = [pile for pile in piles if pile]
        wanted.update((card.suit, card.rank + 1) for card in ready)
    return True
