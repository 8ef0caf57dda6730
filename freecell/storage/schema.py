"""The tables, and the way from each format of the store to the next."""

import sqlite3

from freecell.storage.faults import Fault, StoreError

# Entry n turns format n into format n + 1; format 0 is an empty file. Only ever append.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,  -- The order of saving, whatever the clock says.
            key TEXT NOT NULL UNIQUE,
            origin TEXT,
            revision INTEGER NOT NULL,
            variant TEXT NOT NULL,
            deal INTEGER,
            daily TEXT,
            played_at REAL NOT NULL,
            seconds REAL NOT NULL,
            outcome TEXT NOT NULL,
            assisted INTEGER NOT NULL,
            surrendered INTEGER NOT NULL,
            midgame INTEGER NOT NULL,
            won_moves INTEGER,
            moves INTEGER NOT NULL,
            cursor INTEGER NOT NULL,
            step_count INTEGER NOT NULL,
            board TEXT NOT NULL,
            steps TEXT NOT NULL
        )""",
        "CREATE INDEX last_saved ON games (variant)",
        "CREATE INDEX untouched ON games (variant) WHERE step_count = 0",
        "CREATE INDEX copies ON games (variant, origin, outcome) WHERE origin NOT NULL",
        # It holds all that history and statistics need, so they never read the moves.
        """CREATE INDEX summaries ON games (
            variant, played_at, key, origin, deal, daily, seconds, outcome,
            assisted, midgame, moves, step_count
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
]


def format_of(db: sqlite3.Connection) -> int:
    """The store's format. Raises `StoreError` for one that this release does not know."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if not 0 <= version <= len(MIGRATIONS):
        raise StoreError(Fault.NEWER if version > 0 else Fault.DAMAGED)
    return version


def is_current(db: sqlite3.Connection) -> bool:
    return format_of(db) == len(MIGRATIONS)


def migrate(db: sqlite3.Connection) -> None:
    """Brings a store up to date: all the way, or not at all."""
    if is_current(db):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[format_of(db) :]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
