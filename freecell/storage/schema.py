"""The tables, and the way from each format of the store to the next."""

import sqlite3

from freecell.storage.faults import Fault, StoreError

# Entry n turns format n into format n + 1; format 0 is an empty file. Only ever append:
# a store whose tables differ from these by one letter counts as damaged.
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
    (
        "ALTER TABLE games RENAME TO old",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,  -- Goes up with each save but a quiet one.
            revision INTEGER NOT NULL,  -- Goes up with each write. The backup follows it.
            key TEXT NOT NULL UNIQUE,
            origin TEXT,  -- Shared by the games that one game has become.
            variant TEXT NOT NULL,
            deal INTEGER CHECK (typeof(deal) IN ('integer', 'null')),
            daily TEXT CHECK (daily IS date(julianday(daily || ' 00:00')) AND daily > '0001'),
            late INTEGER NOT NULL,
            place NUMERIC NOT NULL,  -- The revision of its end, or else of its last save.
            counted INTEGER NOT NULL,  -- False if it was reset before it was imported.
            played_at REAL NOT NULL CHECK (played_at BETWEEN 0 AND 3e10),  -- Only for show.
            seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 3e10),
            outcome TEXT NOT NULL
                CHECK (outcome IN ('playing', 'set-aside', 'won', 'lost', 'given-up')),
            ranked INTEGER NOT NULL,
            helped INTEGER NOT NULL,
            flawless INTEGER NOT NULL,
            moves INTEGER NOT NULL CHECK (typeof(moves) = 'integer'),
            par INTEGER CHECK (typeof(par) IN ('integer', 'null')),
            step_count INTEGER NOT NULL,
            line_end INTEGER NOT NULL,
            cursor INTEGER NOT NULL,
            bookmark INTEGER,
            board TEXT NOT NULL,
            steps TEXT NOT NULL
        )""",
        """INSERT OR IGNORE INTO games
            SELECT NULL, place, key, origin, variant, deal, daily, 0, place, 1, played_at, seconds,
                CASE WHEN outcome = 'lost' AND surrendered THEN 'given-up' ELSE outcome END,
                NOT midgame AND (deal NOT NULL OR outcome = 'won'), assisted, 0, moves, NULL,
                step_count, step_count, cursor, NULL, board, ltrim(steps || char(10), char(10))
            FROM old JOIN (SELECT id, rank() OVER (ORDER BY played_at, key) AS place FROM old)
            USING (id) ORDER BY id""",
        "CREATE TABLE unreadable AS SELECT * FROM old WHERE key NOT IN (SELECT key FROM games)",
        """REPLACE INTO settings
            SELECT 'mark:help:' || variant || ':' || ifnull(nullif(board, ''), deal), ''
            FROM old WHERE assisted OR surrendered""",
        """UPDATE OR REPLACE settings SET name = 'reset:' || substr(name, 15), value = (
                SELECT ifnull(max(place), 0) + 0.5 FROM games
                WHERE played_at <= CAST(value AS REAL)
            ) || ' ' || value WHERE name GLOB 'counted-since:*'""",
        "DROP TABLE old",
        "CREATE INDEX revisions ON games (revision)",
        "CREATE INDEX last_saved ON games (variant)",
        "CREATE INDEX untouched ON games (variant) WHERE step_count = 0",
        "CREATE INDEX copies ON games (variant, origin, outcome, place) WHERE origin NOT NULL",
        """CREATE INDEX summaries ON games (
            variant, place, outcome, step_count, counted, origin, ranked, helped, flawless,
            seconds, moves, par, deal, daily, late
        )""",
    ),
]


def format_of(db: sqlite3.Connection) -> int:
    """Raises `StoreError` for a format that this release does not know."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if not 0 <= version <= len(MIGRATIONS):
        raise StoreError(Fault.NEWER if version > 0 else Fault.DAMAGED)
    return version


def is_current(db: sqlite3.Connection) -> bool:
    return format_of(db) == len(MIGRATIONS)


def migrate(db: sqlite3.Connection, version: int | None = None) -> None:
    """Brings a store up to a format, by default the newest: all the way, or not at all."""
    version = version or len(MIGRATIONS)
    if format_of(db) == version:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[format_of(db) : version]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {version}")
    if version > 1:
        db.execute("VACUUM")  # The old tables took as much room as the new ones.
