"""What goes into the store and what comes out of it."""

import os
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum

from freecell.model.game import Game
from freecell.model.variants import FreeCell
from freecell.storage.rows import Row
from freecell.storage.transcript import Transcript


class Outcome(StrEnum):
    PLAYING = "playing"
    SET_ASIDE = "set-aside"
    WON = "won"
    LOST = "lost"

    @property
    def is_finished(self) -> bool:
        return self in (Outcome.WON, Outcome.LOST)


def new_key() -> str:
    return os.urandom(12).hex()


@dataclass
class Trail:
    """What the store remembers about one open copy of a game, from one save to the next."""

    base: Row | None = None  # The row as this copy last read or wrote it.
    transcript: Transcript | None = None
    outcome: Outcome | None = None  # At the last save.
    played_at: float = 0.0


@dataclass
class SavedGame:
    """A game in play: change it, then pass it to `Store.save`."""

    game: Game
    seconds: float = 0.0
    outcome: Outcome = Outcome.PLAYING
    assisted: bool = False  # Hints, or a step back to a winnable position.
    surrendered: bool = False  # The solution was played.
    midgame: bool = False  # It began from a pasted mid-game position.
    daily: date | None = None  # The day whose daily deal this is.
    won_moves: int | None = None
    key: str = field(default_factory=new_key)  # The store changes it if the game becomes two.
    trail: Trail = field(default_factory=Trail, repr=False, compare=False)


@dataclass(frozen=True)
class GameSummary:
    key: str
    variant: FreeCell
    deal: int | None
    outcome: Outcome
    assisted: bool
    moves: int
    seconds: float
    when: datetime  # When it ended, or else was last played. Local time, with its offset.
    daily: date | None


@dataclass(frozen=True)
class Statistics:
    played: int = 0
    won: int = 0
    lost: int = 0
    win_rate: float = 0.0  # From 0 to 1.
    current_streak: int = 0
    best_streak: int = 0
    best_time: float | None = None
    fewest_moves: int | None = None
    assisted_wins: int = 0
    recent: tuple[GameSummary, ...] = ()  # The last finished games, oldest first.
