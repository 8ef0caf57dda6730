"""Export and import for a program that has no store open. Both may raise `FreeCellError`."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from warnings import warn

from freecell.records.figures import Imported
from freecell.storage.archive import read_archive, write_archive
from freecell.storage.reader import copy_of
from freecell.storage.store import Store


def export_games(folder: Path, path: Path) -> int:
    """Gives the number of games. It changes nothing in the folder."""
    with closing(copy_of(folder)) as db:
        return write_archive(db, path)


def import_games(folder: Path, path: Path, tell: Callable[[str], None] = warn) -> Imported:
    """`tell` hears what a window would be told, such as that the store had to be restored."""
    archive = read_archive(path)  # First, so that a bad file does not even create a store.
    with closing(Store(folder)) as store:
        imported = store.import_games(archive)
        for notice in iter(store.take_notice, None):
            tell(notice)
        return imported
