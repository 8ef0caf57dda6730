"""Questions about the stored games. Those of an unknown variant are kept, but never shown."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from typing import Any

from freecell.model.variants import VARIANTS, FreeCell
from freecell.records.figures import Statistics, Summary
from freecell.records.record import Outcome, Win
from freecell.storage.rows import COLUMNS, Row

# Beside the player's settings, that table holds names that begin with these.
MARK = "mark:"
RESET = "reset:"  # Then a variant's id, or nothing for all. The value is a place and a time.

_SUMMARY = "key, variant, deal, outcome, helped, flawless, moves, par, seconds, played_at, daily"

# Where one game has become two, only the first win and the first loss count.
_COUNTED = """
    FROM games WHERE variant = :variant AND place > :reset AND step_count > 0
    AND outcome IN ('won', 'lost', 'given-up') AND (origin IS NULL OR place IN (
        SELECT min(place) FROM games INDEXED BY copies WHERE variant = :variant AND origin NOT NULL
        AND outcome IN ('won', 'lost', 'given-up') GROUP BY origin, outcome = 'won'
    ))
"""
_WINS = f"""
    SELECT min(seconds) FILTER (WHERE ranked AND NOT helped),
        min(moves) FILTER (WHERE ranked AND NOT helped),
        count(*) FILTER (WHERE helped), count(*) FILTER (WHERE flawless AND NOT helped)
    {_COUNTED} AND outcome = 'won'
"""


def begun(variant: FreeCell | None) -> str:
    """The end of a query for the games that the history lists."""
    names = ", ".join(f"'{name}'" for name in ([variant.id] if variant else VARIANTS))
    return f"FROM games INDEXED BY summaries WHERE variant IN ({names}) AND step_count > 0"


def values(db: sqlite3.Connection, prefix: str) -> dict[str, str]:
    """The names that begin with the prefix. With none, the player's settings."""
    query = "SELECT name, CAST(value AS TEXT) FROM settings WHERE name >= ? AND name < ?"
    ranges = [(prefix, f"{prefix}\U0010ffff")] if prefix else [("", MARK), ("mark;", "\U0010ffff")]
    found = {name: value for bounds in ranges for name, value in db.execute(query, bounds)}
    return {name: found[name] for name in found if prefix or not name.startswith(RESET)}


def find(db: sqlite3.Connection, key: str | None) -> Row | None:
    found = db.execute(f"SELECT {COLUMNS} FROM games WHERE key = ?", (key,)).fetchone()
    return Row(*found) if found else None


def last_saved(db: sqlite3.Connection, variants: Iterable[FreeCell]) -> Row | None:
    query = "SELECT id, key FROM games WHERE variant = ? ORDER BY id DESC LIMIT 1"
    found = [row for variant in variants for row in db.execute(query, (variant.id,))]
    return find(db, max(found)[1]) if found else None


def history(
    db: sqlite3.Connection, variant: FreeCell | None, skip: int, limit: int
) -> list[Summary]:
    page = f"SELECT id {begun(variant)} ORDER BY place DESC LIMIT ? OFFSET ?"
    query = f"SELECT {_SUMMARY} FROM games WHERE id IN ({page}) ORDER BY place DESC"
    return [_summary(*found) for found in db.execute(query, (max(0, limit), skip))]


def statistics(db: sqlite3.Connection, variant: FreeCell) -> Statistics:
    def last(condition: str) -> tuple[Summary, ...]:
        query = f"SELECT {_SUMMARY} {_COUNTED} {condition} ORDER BY place DESC LIMIT 30"
        return tuple(_summary(*found) for found in db.execute(query, scope))[::-1]

    reset, since = _last_reset(db, variant)
    scope = {"variant": variant.id, "reset": reset}
    query = f"SELECT outcome = 'won' {_COUNTED} ORDER BY place"
    if not (results := [is_win for (is_win,) in db.execute(query, scope)]):
        return Statistics(since=since)
    streaks = [sum(run) for _, run in groupby(results)]
    best_time, fewest_moves, assisted_wins, flawless_wins = db.execute(_WINS, scope).fetchone()
    return Statistics(
        played=len(results),
        won=sum(streaks),
        lost=results.count(0),
        win_rate=sum(streaks) / len(results),
        current_streak=streaks[-1],
        best_streak=max(streaks),
        best_time=best_time,
        fewest_moves=fewest_moves,
        assisted_wins=assisted_wins,
        flawless_wins=flawless_wins,
        recent=last(""),
        recent_with_par=last("AND par NOT NULL AND outcome = 'won'"),
        since=since,
    )


def _last_reset(db: sqlite3.Connection, variant: FreeCell) -> tuple[float, datetime | None]:
    stored, resets = values(db, RESET), []
    for name in RESET, RESET + variant.id:
        with suppress(KeyError, ValueError, OverflowError):
            place, when = map(float, stored[name].split()[:2])
            resets.append((place, _local_time(when)))
    return max(resets, default=(0, None))


def _summary(*columns: Any) -> Summary:
    key, name, deal, outcome, helped, flawless, moves, par, seconds, played_at, daily = columns
    win = Win.of(helped=helped, flawless=flawless) if outcome == Outcome.WON else None
    when, day = _local_time(played_at), daily and date.fromisoformat(daily)
    return Summary(key, VARIANTS[name], deal, Outcome(outcome), win, moves, par, seconds, when, day)


def _local_time(unix_time: float) -> datetime:
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=unix_time)
    try:
        return moment.astimezone()
    except OSError:  # Windows knows no local time around 1970, where a reset clock stands.
        return moment
