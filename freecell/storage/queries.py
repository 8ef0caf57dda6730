"""Questions about games. They all go to the view `known`, which `show` sets up."""

import sqlite3
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import Any

from freecell.model.variants import VARIANTS, FreeCell
from freecell.storage.faults import Fault, StoreError
from freecell.storage.records import GameSummary, Outcome
from freecell.storage.rows import COLUMNS, PLACES, WELL_FORMED, Row

SUMMARY = "key, variant, deal, outcome, assisted, moves, seconds, played_at, daily"

_AFTER_ALL_STORED = 2**62


def show(db: sqlite3.Connection, unwritten: Iterable[Row] = ()) -> None:
    """`known` is the stored games, with the rows that are not on disk yet laid over them."""
    db.execute("PRAGMA temp_store = MEMORY")
    games = f"SELECT id, {COLUMNS} FROM games WHERE {WELL_FORMED}"
    if rows := [(n, *row) for n, row in enumerate(unwritten, _AFTER_ALL_STORED)]:
        db.execute("CREATE TEMP TABLE unwritten AS SELECT * FROM games LIMIT 0")
        db.execute("CREATE UNIQUE INDEX temp.unwritten_keys ON unwritten (key)")
        db.executemany(f"REPLACE INTO unwritten (id, {COLUMNS}) VALUES (?, {PLACES})", rows)
        games += f""" AND key NOT IN (SELECT key FROM unwritten)
            UNION ALL SELECT id, {COLUMNS} FROM unwritten"""
    db.execute(f"CREATE TEMP VIEW known AS {games}")


def settings(db: sqlite3.Connection) -> dict[str, str]:
    return dict(db.execute("SELECT CAST(name AS TEXT), CAST(value AS TEXT) FROM settings"))


def find(db: sqlite3.Connection, key: str) -> Row | None:
    found = db.execute(f"SELECT {COLUMNS} FROM known WHERE key = ?", (key,)).fetchone()
    return Row(*found) if found else None


def last_saved(db: sqlite3.Connection, variant: FreeCell | None) -> Row | None:
    query = f"SELECT id, {COLUMNS} FROM known WHERE variant = ? ORDER BY id DESC LIMIT 1"
    found = [row for name in _ids(variant) for row in db.execute(query, (name,))]
    return Row(*max(found, key=lambda row: row[0])[1:]) if found else None


def unfinished(
    db: sqlite3.Connection, variant: FreeCell, deal: int, day: date | None
) -> Row | None:
    query = """SELECT key FROM known WHERE variant = ? AND deal = ? AND daily IS ?
        AND outcome IN (?, ?) AND step_count > 0 ORDER BY played_at DESC LIMIT 1"""
    wanted = variant.id, deal, day and day.isoformat(), Outcome.PLAYING, Outcome.SET_ASIDE
    found = db.execute(query, wanted).fetchone()
    return find(db, found[0]) if found else None


def history(
    db: sqlite3.Connection, variant: FreeCell | None, offset: int, limit: int
) -> list[GameSummary]:
    ids = _ids(variant)
    query = f"SELECT {SUMMARY} {_listed(ids)} ORDER BY played_at DESC LIMIT ? OFFSET ?"
    return [summarise(*found) for found in db.execute(query, (*ids, max(0, limit), offset))]


def history_size(db: sqlite3.Connection, variant: FreeCell | None) -> int:
    ids = _ids(variant)
    return int(db.execute(f"SELECT count(*) {_listed(ids)}", ids).fetchone()[0])


def won_deals(db: sqlite3.Connection, variant: FreeCell) -> set[int]:
    return _of_wins(db, variant, "deal")


def won_days(db: sqlite3.Connection, variant: FreeCell) -> set[date]:
    return set(map(date.fromisoformat, _of_wins(db, variant, "daily")))


def summarise(*values: Any) -> GameSummary:
    key, variant, deal, outcome, assisted, moves, seconds, played_at, daily = values
    if variant not in VARIANTS:  # We asked for known ones, so the index is out of order.
        raise StoreError(Fault.DAMAGED)
    return GameSummary(
        key=key,
        variant=VARIANTS[variant],
        deal=deal,
        outcome=Outcome(outcome),
        assisted=bool(assisted),
        moves=moves,
        seconds=seconds,
        when=local_time(played_at),
        daily=date.fromisoformat(daily) if daily else None,
    )


def local_time(unix_time: float) -> datetime:
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=unix_time)
    try:
        return moment.astimezone()
    except OSError:  # Windows knows no local time around 1970, where a reset clock stands.
        return moment


def _of_wins(db: sqlite3.Connection, variant: FreeCell, column: str) -> set[Any]:
    query = f"SELECT {column} {_listed([variant.id])} AND outcome = 'won' AND {column} NOT NULL"
    return {value for (value,) in db.execute(query, (variant.id,))}


def _ids(variant: FreeCell | None) -> list[str]:
    """Games of a variant that this release does not know are kept, but never shown."""
    return [variant.id] if variant else list(VARIANTS)


def _listed(ids: list[str]) -> str:
    return f"FROM known WHERE variant IN ({', '.join('?' * len(ids))}) AND step_count > 0"
