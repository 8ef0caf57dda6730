"""Statistics, derived from the stored games each time."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from itertools import groupby

from freecell.model.variants import FreeCell
from freecell.storage.queries import SUMMARY, summarise
from freecell.storage.records import Statistics

RESET = "counted-since:"  # A reset is a setting: this, then a variant's id or nothing for all.
_LAST_TIME = 3e10

# Where one game has become two, only the first win and the first loss count.
_FINISHED = """
    FROM known WHERE variant = :variant AND played_at > :since AND step_count > 0
    AND outcome IN ('won', 'lost') AND (origin IS NULL OR key IN (
        SELECT key FROM (
            SELECT key, min(played_at) FROM known
            WHERE variant = :variant AND origin NOT NULL GROUP BY origin, outcome
        )
    ))
"""
_RESULTS = f"SELECT outcome = 'won' {_FINISHED} ORDER BY played_at"
_RECENT = f"SELECT {SUMMARY} {_FINISHED} ORDER BY played_at DESC LIMIT 30"
_RECORDS = f"""
    SELECT min(seconds) FILTER (WHERE NOT (assisted OR midgame)),
        min(moves) FILTER (WHERE NOT (assisted OR midgame)),
        count(*) FILTER (WHERE assisted)
    {_FINISHED} AND outcome = 'won'
"""


def reset_name(variant: FreeCell | None) -> str:
    return RESET + (variant.id if variant else "")


def last_reset(settings: Mapping[str, str], variant: FreeCell | None) -> float | None:
    times = []
    for name in (reset_name(None), reset_name(variant)):
        with suppress(KeyError, ValueError):
            times.append(float(settings[name]))
    return max((time for time in times if 0 <= time <= _LAST_TIME), default=None)


def derive(db: sqlite3.Connection, variant: FreeCell, since: float | None) -> Statistics:
    scope = {"variant": variant.id, "since": since or -1}
    results = [is_win for (is_win,) in db.execute(_RESULTS, scope)]
    if not results:
        return Statistics()
    streaks = [sum(run) for _, run in groupby(results)]
    won = sum(streaks)
    best_time, fewest_moves, assisted_wins = db.execute(_RECORDS, scope).fetchone()
    recent = db.execute(_RECENT, scope).fetchall()
    return Statistics(
        played=len(results),
        won=won,
        lost=len(results) - won,
        win_rate=won / len(results),
        current_streak=streaks[-1],
        best_streak=max(streaks),
        best_time=best_time,
        fewest_moves=fewest_moves,
        assisted_wins=assisted_wins,
        recent=tuple(summarise(*found) for found in reversed(recent)),
    )


def daily_streak(won_days: set[date], today: date) -> int:
    """A streak stands while today's deal can still be won."""
    last = today if today in won_days else today - timedelta(days=1)
    streak = 0
    while last - timedelta(days=streak) in won_days:
        streak += 1
    return streak
