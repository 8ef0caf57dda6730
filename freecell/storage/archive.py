"""All games and settings as one JSON file, and the merging of such a file into a store."""

import json
import math
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from freecell.i18n import _
from freecell.model.errors import FreeCellError, UnreadableError
from freecell.model.variants import get_variant
from freecell.records.record import Outcome
from freecell.storage import changes, queries
from freecell.storage.database import in_memory
from freecell.storage.queries import MARK, RESET
from freecell.storage.rows import COLUMNS, Row, record_of

_FORMAT, _VERSION = "freecell-export", 1
_FIELDS = {
    name: kind for name, kind in Row.__annotations__.items() if name not in ("place", "step_count")
}


class Archive(NamedTuple):
    rows: list[Row]  # In their order, but without places.
    settings: dict[str, str]
    marks: dict[str, str]
    resets: dict[str, float]  # When each was made. The rows say which games they took away.


def archive_of(db: sqlite3.Connection) -> Archive:
    resets = queries.resets(db)
    query = f"SELECT {COLUMNS} FROM games WHERE step_count > 0 ORDER BY place"
    rows = []
    for row in map(Row._make, db.execute(query)):
        is_reset = any((row.place or 0) <= resets.get(name, (0,))[0] for name in ("", row.variant))
        is_counted = row.counted and not (is_reset and Outcome(row.outcome).is_finished)
        rows.append(row._replace(place=None, counted=is_counted))
    times = {name: when for name, (_place, when) in resets.items()}
    return Archive(rows, queries.settings(db), queries.values(db, MARK), times)


def write_archive(archive: Archive, path: Path) -> None:
    """Raises `FreeCellError`. A file that was there stays until the new one is whole."""
    games = [
        {name: bool(value) if _FIELDS[name] is bool else value for name, value in _fields(row)}
        for row in archive.rows
    ]
    parts = {"settings": archive.settings, "marks": archive.marks, "resets": archive.resets}
    head = {"format": _FORMAT, "version": _VERSION, "checksum": _checksum(parts | {"games": games})}
    lines = ",\n".join(json.dumps(game, default=str) for game in games)  # One for each game.
    text = (
        json.dumps(head | parts, indent=1).removesuffix("\n}") + f',\n "games": [\n{lines}\n]}}\n'
    )
    draft = Path(f"{path.resolve()}.part")
    try:
        if path.exists() and not (path.is_file() and path.read_bytes()[:6] != b"SQLite"):
            raise OSError(0, _("it is a folder, a device or a database"))
        try:
            draft.write_text(text)
            draft.replace(path.resolve())
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        message = _("cannot write {path}: {cause}")
        raise FreeCellError(message.format(path=path, cause=error.strerror)) from error


def read_archive(path: Path) -> Archive:
    """Raises `UnreadableError`, which names the cause."""
    try:
        return _parsed(path.read_bytes())
    except (OSError, UnreadableError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        message = _("cannot import {path}: {cause}").format(path=path, cause=cause)
        raise UnreadableError(message) from error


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


def _parsed(data: bytes) -> Archive:
    try:
        found = json.loads(data)
    except (ValueError, RecursionError):
        if _FORMAT.encode() in data[:99]:
            raise UnreadableError(_("it is damaged or cut short")) from None
        found = None
    if not isinstance(found, dict) or found.get("format") != _FORMAT:
        raise UnreadableError(_("it is not a file that FreeCell has exported"))
    if (version := found.get("version")) != _VERSION:
        newer = UnreadableError(_("it is from a newer version of FreeCell"))
        raise newer if isinstance(version, int) and version > _VERSION else _wrong("version")
    if (is_as_written := "checksum" in found) and found["checksum"] != _checksum(found):
        raise UnreadableError(_("it is damaged; if you have edited it, take out its “checksum”"))
    parts = [_part(found, *each) for each in (("settings", str), ("marks", str), ("resets", float))]
    if any(name.startswith((MARK, RESET)) for name in parts[0]):
        raise _wrong("settings")
    if not isinstance(games := found.get("games"), list):
        raise _wrong("games")
    rows = []
    with closing(in_memory(None)) as trial:
        for number, game in enumerate(games, 1):
            try:
                # Replaying takes long, and a file that nobody has changed needs none.
                rows.append(_row(game) if is_as_written else _checked(game, trial))
            except (ValueError, OverflowError, sqlite3.Error) as error:
                message = _("game {number} is damaged: {cause}")
                raise UnreadableError(message.format(number=number, cause=error)) from error
    return Archive(rows, *parts)


def _part(found: dict[str, Any], name: str, kind: type) -> dict[str, Any]:
    part = found.get(name)
    if not isinstance(part, dict) or not all(_is(value, kind) for value in part.values()):
        raise _wrong(name)
    return part


def _row(game: dict[str, Any]) -> Row:
    fields = {name: game[name] for name in _FIELDS}
    return Row(**fields, place=None, step_count=game["steps"].count("\n"))


def _checked(game: Any, trial: sqlite3.Connection) -> Row:
    for name, kind in _FIELDS.items():
        if not (isinstance(game, dict) and name in game and _is(game[name], kind)):
            raise _wrong(name)
    row = _row(game | {"variant": get_variant(game["variant"]).id})
    nodes = record_of(row).game.nodes
    if not row.step_count or queries.find(trial, row.key):
        raise _wrong("key" if row.step_count else "steps")
    if row.outcome == Outcome.WON and row.moves not in {
        node.move_count for node in nodes if node.position.is_won
    }:
        raise _wrong("outcome")
    changes.save(row, trial)  # The table checks the rest.
    return row


def _is(value: object, kind: Any) -> bool:
    return isinstance(value, int | float if kind is float else kind)


def _wrong(name: str) -> UnreadableError:
    return UnreadableError(_("“{name}” is missing or wrong").format(name=name))


def _fields(row: Row) -> Iterator[tuple[str, Any]]:
    return ((name, getattr(row, name)) for name in _FIELDS)


def _checksum(content: Mapping[str, object]) -> int:
    parts = [content.get(name) for name in ("settings", "marks", "resets", "games")]
    return zlib.crc32(json.dumps(parts, sort_keys=True, default=str).encode())
