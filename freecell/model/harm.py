"""What a move gave up, as far as the table shows it. These are facts, and need not be the cause."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from freecell.model.cards import Card
from freecell.model.endings import real_moves
from freecell.model.position import Move, Position
from freecell.model.variants import Empty, FreeCell


class Harm(Enum):
    FILLS_LAST_CELL = auto()
    FILLS_CELL = auto()
    FILLS_LAST_COLUMN = auto()
    FILLS_COLUMN = auto()
    CLOSES_COLUMN = auto()  # Where no card may fill it again.
    BURIES = auto()  # The card is lower than the one that moved.
    TAKES_PARENT = auto()  # The card could have moved there.
    REMOVES_PARENT = auto()  # The card could have rested on the one that went home.
    TAKES_FOUNDATION = auto()  # Its twin has none left to go to.


class Fact(NamedTuple):
    harm: Harm
    card: Card | None = None


def harm_of(variant: FreeCell, position: Position, move: Move) -> Iterator[Fact]:
    """The most telling first."""
    after, moved = position.after(move), position[move.source][-move.size]
    if after.empty_cells < position.empty_cells:
        yield Fact(Harm.FILLS_CELL if after.empty_cells else Harm.FILLS_LAST_CELL)
    if after.empty_columns < position.empty_columns:
        yield Fact(Harm.FILLS_COLUMN if after.empty_columns else Harm.FILLS_LAST_COLUMN)
    if after.empty_columns > position.empty_columns and variant.empty == Empty.NONE:
        yield Fact(Harm.CLOSES_COLUMN)
    if move.goes_home:
        in_play = [card for pile in after.cells + after.columns for card in pile]
        if moved in in_play and not after.foundation_for(moved):
            yield Fact(Harm.TAKES_FOUNDATION, moved)
        if child := next((card for card in in_play if variant.builds_on(card, moved)), None):
            yield Fact(Harm.REMOVES_PARENT, child)
    elif covered := position[move.target]:
        if (lowest := min(covered, key=lambda card: card.rank)).rank < moved.rank:
            yield Fact(Harm.BURIES, lowest)
        rivals = (m for m in real_moves(variant, position) if m.target == move.target)
        if rival := next((m for m in rivals if m.source != move.source), None):
            yield Fact(Harm.TAKES_PARENT, position[rival.source][-rival.size])
