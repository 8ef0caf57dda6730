"""What the history and the statistics show."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from freecell.model.variants import FreeCell
from freecell.records.record import Outcome, Win


@dataclass(frozen=True)
class Summary:
    key: str
    variant: FreeCell
    deal: int | None
    outcome: Outcome
    win: Win | None
    moves: int
    par: int | None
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
    flawless_wins: int = 0
    recent: tuple[Summary, ...] = ()  # The last finished games, oldest first.
    recent_with_par: tuple[Summary, ...] = ()  # The last wins whose par is known, likewise.
    since: datetime | None = None  # The last reset.


def daily_streak(won_days: set[date], today: date) -> int:
    """A streak stands while today's deal can still be won."""
    last = today if today in won_days else today - timedelta(days=1)
    streak = 0
    while last - timedelta(days=streak) in won_days:
        streak += 1
    return streak
