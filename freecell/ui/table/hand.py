"""What the player points at and holds. None of it is saved or undone."""

from dataclasses import dataclass

from pygame import Rect

from freecell.model.position import Move
from freecell.ui.table.layout import Grip


@dataclass
class Hand:
    pointed: Grip | None = None  # By the mouse.
    pointed_since: float = 0.0
    focus: Grip | None = None  # Of the keyboard.
    pressed: Grip | None = None  # Under a mouse button that is down.
    peeked: Grip | None = None  # Shown whole, though it is covered.
    held: Grip | None = None  # Dragged, or chosen and waiting for its target.
    moves: tuple[Move, ...] = ()  # The legal moves of what is held.
    dragged_to: Rect | None = None  # Where the first card of a dragged run is.
    drop: Move | None = None  # What releasing it there would try.

    def empty(self) -> None:
        self.pressed = self.peeked = self.held = self.dragged_to = self.drop = None
        self.moves = ()
