"""Questions about the stored games. Those of an unknown variant are kept, but never shown."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cache
from itertools import groupby
from typing import Any

from freecell.model.variants import VARIANTS, FreeCell, get_variant
from freecell.records.figures import Search, Statistics, Summary
from freecell.records.record import Outcome, Win
from freecell.storage.rows import COLUMNS, LAST_TIME, Row

# Beside the player's settings, that table holds names that begin with these.
MARK = "mark:"
RESET = "reset:"  # Then a variant's id, or nothing for all. The value is a place and a time.

STAR = "star:"  # A mark, then a game's key. An empty value has taken the star away.

_SUMMARY = f"""
    key, variant, deal, outcome, flawless, moves, par, seconds, played_at, daily, late, helped,
    EXISTS (SELECT 1 FROM settings WHERE name = '{MARK}{STAR}' || key AND value != '')
"""
_STARRED = f"""
    SELECT id FROM settings CROSS JOIN games ON key = substr(name, {len(MARK + STAR) + 1})
    WHERE name GLOB '{MARK}{STAR}*' AND value != ''
"""
_VARIANTS = """
    WITH RECURSIVE found (name) AS (SELECT '' UNION
        SELECT (SELECT min(variant) FROM games WHERE variant > name) FROM found)
    SELECT name FROM found WHERE typeof(name) = 'text'
"""

# Where one game has become two, only the first win and the first loss count.
_COUNTED = """
    FROM games WHERE variant = :variant AND place > :reset AND step_count > 0 AND counted
    AND outcome IN ('won', 'lost', 'given-up') AND (origin IS NULL OR place IN (
        SELECT min(place) FROM games INDEXED BY copies WHERE variant = :variant AND origin NOT NULL
        AND outcome IN ('won', 'lost', 'given-up') GROUP BY origin, outcome = 'won'
    ))
"""
_WINS = f"""
    SELECT min(seconds) FILTER (WHERE ranked AND NOT helped),
        min(moves) FILTER (WHERE ranked AND NOT helped),
        count(*) FILTER (WHERE helped), count(*) FILTER (WHERE flawless AND NOT helped),
        count(par) FILTER (WHERE NOT helped), count(*) FILTER (WHERE moves < par AND NOT helped),
        avg(moves - par) FILTER (WHERE NOT helped)
    {_COUNTED} AND outcome = 'won'
"""


@cache
def known(name: str) -> FreeCell | None:
    with suppress(ValueError):
        if (variant := get_variant(name)).id == name:
            return variant
    return None


def variants(db: sqlite3.Connection) -> list[FreeCell]:
    """Each that has a stored game."""
    return [variant for (name,) in db.execute(_VARIANTS) if (variant := known(name))]


def played_variants(db: sqlite3.Connection) -> list[FreeCell]:
    """The named variants, and then each set of changed rules that has been played."""
    others = (each for each in variants(db) if each.id not in VARIANTS)
    played = (each for each in others if db.execute(f"SELECT 1 {begun([each])}").fetchone())
    return [*VARIANTS.values(), *played]


def begun(among: Iterable[FreeCell]) -> str:
    """The end of a query for the games that the history lists."""
    names = ", ".join(f"'{variant.id}'" for variant in among)
    return f"FROM games INDEXED BY summaries WHERE variant IN ({names}) AND step_count > 0"


def matching(db: sqlite3.Connection, search: Search) -> str:
    """Likewise."""
    words = [begun([search.variant] if search.variant else variants(db) or VARIANTS.values())]
    if search.outcomes:
        words.append(f"outcome IN ({', '.join(repr(each.value) for each in search.outcomes)})")
    if search.deal is not None:
        words.append(f"deal = {search.deal:d}")
    if search.starred:
        words.append(f"+id IN ({_STARRED})")
    return " AND ".join(words)


def values(db: sqlite3.Connection, prefix: str) -> dict[str, str]:
    """Those whose names begin with the prefix, by the rest of the name."""
    query = "SELECT name, CAST(value AS TEXT) FROM settings WHERE name >= ? AND name < ?"
    found = db.execute(query, (prefix, f"{prefix}\U0010ffff"))
    return {name.removeprefix(prefix): value for name, value in found}


def settings(db: sqlite3.Connection) -> dict[str, str]:
    query = """SELECT name, CAST(value AS TEXT) FROM settings
        WHERE (name < 'mark:' OR name > 'mark;') AND name < x'' AND name NOT GLOB 'reset:*'"""
    return dict(db.execute(query))


def resets(db: sqlite3.Connection) -> dict[str, tuple[float, float]]:
    """The place and the time of each variant's last reset. The empty name is that of all."""
    found = {}
    for name, value in values(db, RESET).items():
        with suppress(ValueError):
            place, when = map(float, value.split()[:2])
            found[name] = place, min(max(0.0, when), LAST_TIME)
    return found


def find(db: sqlite3.Connection, key: str | None) -> Row | None:
    found = db.execute(f"SELECT {COLUMNS} FROM games WHERE key = ?", (key,)).fetchone()
    return Row(*found) if found else None


def last_saved(db: sqlite3.Connection, among: Iterable[FreeCell]) -> Row | None:
    query = "SELECT id, key FROM games WHERE variant = ? ORDER BY id DESC LIMIT 1"
    found = [row for variant in among for row in db.execute(query, (variant.id,))]
    return find(db, max(found)[1]) if found else None


def history(db: sqlite3.Connection, search: Search, skip: int, limit: int) -> list[Summary]:
    page = f"SELECT id {matching(db, search)} ORDER BY place DESC LIMIT ? OFFSET ?"
    query = f"SELECT {_SUMMARY} FROM games WHERE id IN ({page}) ORDER BY place DESC"
    return [_summary(*found) for found in db.execute(query, (max(0, limit), skip))]


def statistics(db: sqlite3.Connection, variant: FreeCell) -> Statistics:
    def last(condition: str) -> tuple[Summary, ...]:
        query = f"SELECT {_SUMMARY} {_COUNTED} {condition} ORDER BY place DESC LIMIT 30"
        return tuple(_summary(*found) for found in db.execute(query, scope))[::-1]

    made = [each for name, each in resets(db).items() if name in ("", variant.id)]
    reset, since = (max(made)[0], _local_time(max(made)[1])) if made else (0, None)
    scope = {"variant": variant.id, "reset": reset}
    query = f"SELECT outcome = 'won' {_COUNTED} ORDER BY place"
    if not (results := [is_win for (is_win,) in db.execute(query, scope)]):
        return Statistics(since=since)
    streaks = [sum(run) for _, run in groupby(results)]
    time, moves, assisted, flawless, with_par, under_par, over_par = db.execute(
        _WINS, scope
    ).fetchone()
    return Statistics(
        played=len(results),
        won=sum(streaks),
        lost=results.count(0),
        win_rate=sum(streaks) / len(results),
        current_streak=streaks[-1],
        best_streak=max(streaks),
        best_time=time,
        fewest_moves=moves,
        assisted_wins=assisted,
        unaided_wins=sum(streaks) - assisted - flawless,
        flawless_wins=flawless,
        wins_with_par=with_par,
        wins_under_par=under_par,
        mean_over_par=over_par,
        recent=last(""),
        recent_with_par=last("AND par NOT NULL AND outcome = 'won'"),
        since=since,
    )


def _summary(*columns: Any) -> Summary:
    key, name, deal, outcome, flawless, moves, par, seconds, played_at, daily, *marks = columns
    late, helped, starred = map(bool, marks)
    win = Win.of(helped=helped, flawless=flawless) if outcome == Outcome.WON else None
    when, day = _local_time(played_at), daily and date.fromisoformat(daily)
    facts = deal, Outcome(outcome), win, moves, par, seconds, when, day, late, helped, starred
    return Summary(key, get_variant(name), *facts)


def _local_time(unix_time: float) -> datetime:
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=unix_time)
    try:
        return moment.astimezone()
    except OSError:  # Windows knows no local time around 1970, where a reset clock stands.
        return moment
