"""All games and settings as one JSON file."""

import json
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


def write_archive(db: sqlite3.Connection, path: Path) -> int:
    """Gives the number of games. A file that was there stays until the new one is whole."""
    games = list(_games(db))
    resets = {name: when for name, (_place, when) in queries.resets(db).items()}
    parts = {"settings": queries.settings(db), "marks": queries.values(db, MARK), "resets": resets}
    checksum = _checksum(parts | {"games": games})
    head = json.dumps(
        {"format": _FORMAT, "version": _VERSION, "checksum": checksum} | parts, indent=1
    )
    lines = ",\n".join(json.dumps(game, default=str) for game in games)  # One for each game.
    text = head.removesuffix("\n}") + f',\n "games": [\n{lines}\n]}}\n'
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
    return len(games)


def read_archive(path: Path) -> Archive:
    """Raises `UnreadableError`, which names the cause."""
    try:
        with path.open("rb") as file:
            start = file.read(99)  # Some other kind of file may be huge.
            return _parsed(start + file.read() if b"{" in start else b"")
    except (OSError, UnreadableError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        message = _("cannot import {path}: {cause}").format(path=path, cause=cause)
        raise UnreadableError(message) from error


def _games(db: sqlite3.Connection) -> Iterator[dict[str, object]]:
    resets = {name: place for name, (place, _when) in queries.resets(db).items()}
    query = f"SELECT {COLUMNS} FROM games WHERE step_count > 0 ORDER BY place"
    for row in map(Row._make, db.execute(query)):
        reset = max(resets.get("", 0), resets.get(row.variant, 0))
        is_reset = (row.place or 0) <= reset and Outcome(row.outcome).is_finished
        game = row._replace(counted=row.counted and not is_reset)._asdict()
        yield {
            name: bool(game[name]) if kind is bool else game[name] for name, kind in _FIELDS.items()
        }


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
    wins = {node.move_count for node in nodes if node.position.is_won}
    if row.outcome == Outcome.WON and row.moves not in wins:
        raise _wrong("outcome")
    changes.save(row, trial)  # The table checks the rest.
    return row


def _is(value: object, kind: Any) -> bool:
    return isinstance(value, int | float if kind is float else kind)


def _wrong(name: str) -> UnreadableError:
    return UnreadableError(_("“{name}” is missing or wrong").format(name=name))


def _checksum(content: Mapping[str, object]) -> int:
    parts = [content.get(name) for name in ("settings", "marks", "resets", "games")]
    return zlib.crc32(json.dumps(parts, sort_keys=True, default=str).encode())
