"""Export and import for a program that has no store open. Both may raise `FreeCellError`."""

from contextlib import closing
from pathlib import Path

from freecell.records.figures import Imported
from freecell.storage.archive import archive_of, read_archive, write_archive
from freecell.storage.reader import copy_of
from freecell.storage.store import Store


def export_games(folder: Path, path: Path) -> int:
    """Gives the number of games. It changes nothing in the folder."""
    with closing(copy_of(folder)) as db:
        archive = archive_of(db)
    write_archive(archive, path)
    return len(archive.rows)


def import_games(folder: Path, path: Path) -> Imported:
    archive = read_archive(path)  # First, so that a bad file does not even create a store.
    with closing(Store(folder)) as store:
        return store.import_games(archive)
