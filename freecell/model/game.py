"""A game is a start, a list of steps and a cursor. Undo and redo only move the cursor."""

from collections.abc import Iterable

from freecell.model.position import Move, Moves, Position
from freecell.model.variants import FreeCell


class Game:
    """A step is a player's move with the flights home that followed it: one undo."""

    def __init__(self, variant: FreeCell, start: Position, deal: int | None = None) -> None:
        self.variant = variant
        self.deal = deal
        self.steps: list[Moves] = []
        self.positions = [start]  # The position before each step, and after the last.
        self.cursor = 0

    @classmethod
    def dealt(cls, variant: FreeCell, deal: int) -> "Game":
        return cls(variant, variant.deal(deal), deal)

    @property
    def title(self) -> str:
        return self.variant.name if self.deal is None else f"{self.variant.name} #{self.deal}"

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def moves(self) -> list[Move]:
        """Every move from the start to the cursor, flights included."""
        return [move for step in self.steps[: self.cursor] for move in step]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def play(self, moves: Iterable[Move]) -> None:
        """Adds one step, in place of any that were undone. An illegal move changes nothing."""
        step = tuple(moves)
        position = self.position
        for move in step:
            position = self.variant.play(position, move)
        self.steps[self.cursor :] = [step]
        self.cursor += 1
        self.positions[self.cursor :] = [position]

    def go_to(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.steps)))
