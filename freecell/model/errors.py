"""What can be wrong with input."""

from typing import TYPE_CHECKING

from freecell.model.refusal import Refusal

if TYPE_CHECKING:
    from freecell.model.position import Position
    from freecell.model.variants import FreeCell


class FreeCellError(ValueError):
    """Bad input of any kind."""


class UnreadableError(FreeCellError):
    """Text that is no board, deal number, variant or move. The message names the cause."""


class PartlyReadError(UnreadableError):
    """A board that cannot be played, with what was understood of it, for the editor.

    The position has the variant's piles. It may lack cards, but holds none too often.
    """

    def __init__(self, message: str, variant: "FreeCell", position: "Position") -> None:
        super().__init__(message)
        self.variant, self.position = variant, position


class IllegalMoveError(FreeCellError):
    """A move that is understood, but that the rules forbid."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def excerpt(text: str) -> str:
    """The start of some input, fit to be quoted in a message of one line."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:24])
    return shown + "…" if len(text) > 24 else shown
