"""Writes one game's row, with care for what another window has done to it meanwhile."""

import sqlite3

from freecell.storage.records import new_key
from freecell.storage.rows import COLUMNS, PLACES, WELL_FORMED, Row


def write_game(db: sqlite3.Connection, mine: Row, base: Row | None) -> Row | None:
    """`base` is the row that `mine` grew from. Returns the next base, or None if it stays."""
    theirs = _stored(db, mine.key)
    if theirs is None or theirs.revision < mine.revision:  # New, or lost in a repair.
        return _put(db, mine._replace(revision=mine.revision + 1))
    if mine.state == theirs.state:
        alone = base is not None and base.seconds == theirs.seconds
        return _set_timer(db, theirs, mine.seconds if alone else max(mine.seconds, theirs.seconds))
    they_played = base is None or theirs.play != base.play
    if base and (mine.state == base.state or (they_played and mine.play == base.play)):
        _set_timer(db, theirs, theirs.seconds)  # This copy is merely behind.
        return None
    if they_played and mine.play != theirs.play:
        origin = theirs.origin or theirs.key
        db.execute("UPDATE games SET origin = ? WHERE key = ?", (origin, theirs.key))
        return _put(db, mine._replace(key=new_key(), origin=origin))
    return _put(db, mine._replace(origin=theirs.origin, revision=theirs.revision + 1))


def reinstate(db: sqlite3.Connection, row: Row) -> None:
    """Puts back a row that was written to a store that has since been replaced."""
    theirs = _stored(db, row.key)
    if row.step_count and (theirs is None or theirs.revision < row.revision):
        _put(db, row)


def _stored(db: sqlite3.Connection, key: str) -> Row | None:
    query = f"""SELECT {COLUMNS} FROM games
        WHERE key = ? AND typeof(revision) = 'integer' AND {WELL_FORMED}"""
    found = db.execute(query, (key,)).fetchone()
    return Row(*found) if found else None


def _put(db: sqlite3.Connection, row: Row) -> Row:
    """The row gets a new id, which makes it the last saved."""
    db.execute(f"INSERT OR REPLACE INTO games ({COLUMNS}) VALUES ({PLACES})", row)
    db.execute(
        "DELETE FROM games INDEXED BY untouched WHERE variant = ? AND step_count = 0 AND key != ?",
        (row.variant, row.key),
    )
    return row


def _set_timer(db: sqlite3.Connection, row: Row, seconds: float) -> Row:
    """Leaves the moves unwritten if the game is the last saved already, as it mostly is."""
    row = row._replace(seconds=seconds)
    query = "UPDATE games SET seconds = ? WHERE key = ? AND id = (SELECT max(id) FROM games)"
    return row if db.execute(query, (seconds, row.key)).rowcount else _put(db, row)
