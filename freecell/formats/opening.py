"""What the readers make of a text. It is apart from them, so the window can start without."""

from dataclasses import dataclass

from freecell.model.game import Game


@dataclass(frozen=True)
class Opening:
    game: Game
    assumed: bool  # Nothing named the variant, so the player should be told which it is.
    doubt: str = ""  # Why the text may mean another board. The player must be told.
    moves: str = ""  # Of a whole game, as they were written.
