"""One game, with what has become of it."""

import os
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, StrEnum, auto

from freecell.model.game import Game


class Outcome(StrEnum):
    PLAYING = "playing"
    SET_ASIDE = "set-aside"
    WON = "won"
    LOST = "lost"  # No legal move is left. Undo opens the game again.
    GIVEN_UP = "given-up"  # It counts as lost.

    @property
    def is_finished(self) -> bool:
        return self not in (Outcome.PLAYING, Outcome.SET_ASIDE)

    @property
    def is_final(self) -> bool:
        """Whether it stands, whatever is played afterwards."""
        return self in (Outcome.WON, Outcome.GIVEN_UP)


class Win(Enum):
    HELPED = auto()
    UNAIDED = auto()
    FLAWLESS = auto()

    @classmethod
    def of(cls, *, helped: bool, flawless: bool) -> "Win":
        return cls.HELPED if helped else cls.FLAWLESS if flawless else cls.UNAIDED


@dataclass(frozen=True)
class Record:
    """Only `events.after` makes the next one."""

    game: Game
    daily: date | None = None  # The day whose daily deal this is.
    ranked: bool = False  # Whether an unaided win can set the best time or the fewest moves.
    outcome: Outcome = Outcome.PLAYING
    seconds: float = 0.0
    helped: bool = False
    flawless: bool = False  # No help, no step back and no verdict from the lamp.
    won_moves: int | None = None
    par: int | None = None
    key: str = field(default_factory=lambda: os.urandom(12).hex())

    @classmethod
    def new(cls, game: Game, daily: date | None = None) -> "Record":
        """A game that comes with moves sets no record: anybody may have made them."""
        is_own = not game.is_begun
        return cls(game, daily, ranked=game.is_numbered and is_own, flawless=is_own)

    @property
    def moves(self) -> int:
        """At the win, or else up to the cursor."""
        return self.won_moves or self.game.move_count

    def is_late(self, unix_time: float) -> bool:
        """Whether it is too late for a daily streak. A game may run on past midnight."""
        begun = date.fromtimestamp(max(0, unix_time - self.seconds))
        return self.daily is not None and begun > self.daily

    @property
    def win(self) -> Win | None:
        won = self.outcome is Outcome.WON
        return Win.of(helped=self.helped, flawless=self.flawless) if won else None
