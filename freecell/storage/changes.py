"""The changes that a window makes to the store. Making one twice does no harm."""

import sqlite3

from freecell.records.record import Outcome
from freecell.storage.queries import find
from freecell.storage.rows import COLUMNS, Row

_LAST = "(SELECT ifnull(max(revision), 0) FROM games)"


def save(row: Row, db: sqlite3.Connection) -> None:
    row, stored = find_own(db, row)
    if stored:
        row = _joined(stored, row)
    elif row.origin:
        query = f"UPDATE games SET origin = key, revision = {_LAST} + 1 WHERE key = ?"
        db.execute(query, (row.origin,))
    [(revision,)] = db.execute(f"SELECT {_LAST} + 1")
    values = revision, *row._replace(place=row.place or revision)
    db.execute(f"REPLACE INTO games (revision, {COLUMNS}) VALUES (?{', ?' * len(row)})", values)
    db.execute(
        "DELETE FROM games INDEXED BY untouched WHERE variant = ? AND step_count = 0 AND key != ?",
        (row.variant, row.key),
    )


def save_quietly(row: Row, db: sqlite3.Connection) -> None:
    row, stored = find_own(db, row)
    if stored:
        row = _joined(stored, row._replace(outcome=stored.outcome))
        query = f"UPDATE games SET seconds = ?, par = ?, revision = {_LAST} + 1 WHERE key = ?"
        db.execute(query, (row.seconds, row.par, row.key))


def set_value(name: str, value: str, db: sqlite3.Connection) -> None:
    texts = [text.encode(errors="replace").decode() for text in (name, value)]  # No surrogates.
    db.execute("REPLACE INTO settings VALUES (?, ?)", texts)


def reset(name: str, stamp: str, db: sqlite3.Connection) -> None:
    """The stamp is the time, and a word that no other reset has."""
    db.execute(
        f"""REPLACE INTO settings SELECT :name, ({_LAST} + 0.5) || ' ' || :stamp
        WHERE NOT EXISTS (SELECT 1 FROM settings WHERE name = :name AND instr(value, :stamp))""",
        {"name": name, "stamp": stamp},
    )


def find_own(db: sqlite3.Connection, row: Row) -> tuple[Row, Row | None]:
    """Where another window has taken the game another way, this one's is the copy `key+`."""
    while (stored := find(db, row.key)) and _have_parted(stored, row):
        row = row._replace(key=f"{row.key}+", origin=stored.origin or stored.key)
        if stored.helped:
            row = row._replace(helped=True, flawless=False)
    return row, stored


def _have_parted(stored: Row, row: Row) -> bool:
    if {stored.outcome, row.outcome} == {Outcome.WON, Outcome.GIVEN_UP}:
        return True
    shorter, longer = sorted((str(stored.steps), row.steps), key=len)
    return not longer.startswith(shorter)


def _joined(stored: Row, row: Row) -> Row:
    """The steps of whichever is ahead, and all that either knows against the player."""
    was, outcome = Outcome(stored.outcome), Outcome(row.outcome)
    ahead = stored if len(str(stored.steps)) > len(row.steps) else row
    result = stored if was.is_final else row if outcome.is_final else ahead
    still_lost = was is Outcome.LOST and result.outcome in (Outcome.LOST, Outcome.GIVEN_UP)
    dated = stored if was.is_final or still_lost else row
    players = [stored] if was is Outcome.WON else [stored, row]
    return ahead._replace(
        origin=stored.origin,
        late=dated.late,
        place=dated.place,
        counted=dated.counted,
        played_at=dated.played_at,
        outcome=result.outcome,
        moves=(result if result.outcome == Outcome.WON else ahead).moves,
        seconds=max(each.seconds for each in players),
        helped=any(each.helped for each in players),
        flawless=all(each.flawless for each in players),
        par=row.par or stored.par,
    )
