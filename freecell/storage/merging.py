"""What an import makes of the games that a store has already."""

import math
import sqlite3
from collections.abc import Iterator

from freecell.records.record import Outcome
from freecell.storage import changes, queries
from freecell.storage.archive import Archive
from freecell.storage.queries import MARK, RESET
from freecell.storage.rows import Row


def news(archive: Archive, db: sqlite3.Connection) -> list[Row]:
    """The games that the store lacks, or has less of."""

    def is_new(row: Row, stored: Row | None) -> bool:
        if not stored or row.step_count > stored.step_count:
            return True
        return Outcome(row.outcome).is_final and not Outcome(stored.outcome).is_final

    def rooted(row: Row) -> Row:
        """The copies of a game may have other keys here."""
        root = row.key.rstrip("+")
        return row._replace(key=root) if root != row.key and queries.find(db, root) else row

    return [row for row in map(rooted, archive.rows) if is_new(*changes.find_own(db, row))]


def merge(archive: Archive, db: sqlite3.Connection) -> None:
    """A change. The games that are in progress here stay the ones to resume."""
    query = """SELECT key FROM games WHERE id IN (SELECT max(id) FROM games GROUP BY variant)
        AND outcome = 'playing' AND step_count > 0 ORDER BY id"""
    if rows := list(_placed(news(archive, db), db)):
        in_progress = [key for (key,) in db.execute(query)]
        for row in rows:
            changes.save(row, db)
        for row in filter(None, (queries.find(db, key) for key in in_progress)):
            changes.save(row, db)
    for name, value in archive.settings.items():
        changes.set_value(name, value, db)
    added = {MARK + name: value for name, value in archive.marks.items()}
    added |= {RESET + name: f"0 {when}" for name, when in archive.resets.items()}
    for name in sorted(added.keys() - queries.values(db, "").keys()):
        changes.set_value(name, added[name], db)


def _placed(rows: list[Row], db: sqlite3.Connection) -> Iterator[Row]:
    """Each side keeps its order. The dates only say how the two interlock."""
    query = "SELECT place, played_at FROM games WHERE step_count > 0"
    times: dict[float, float] = dict([(0, 0), *db.execute(query), *queries.resets(db).values()])
    places, n = [*sorted(times), math.inf], 0
    for k, row in enumerate(rows, 1):
        while times.get(places[n + 1], math.inf) <= row.played_at:
            n += 1
        room = min(places[n + 1], int(places[n]) + 1) - places[n]
        yield row._replace(place=places[n] + room * k / (len(rows) + 1))
