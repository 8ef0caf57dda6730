"""Statistics for a program that only looks: it creates, repairs and migrates nothing."""

from contextlib import closing
from pathlib import Path

from freecell.model.errors import UnreadableError
from freecell.model.variants import VARIANTS, FreeCell
from freecell.storage import connections, queries, statistics
from freecell.storage.faults import READ_ERRORS, Fault, diagnose
from freecell.storage.records import Statistics

_CAUSES = {
    Fault.FULL: "the disk is full",
    Fault.LOCKED: "another program has locked it",
    Fault.NEWER: "it is from a newer version of FreeCell",
    Fault.DAMAGED: "it is damaged; open the game to rescue what can be read",
}


def read_statistics(folder: Path) -> dict[FreeCell, Statistics]:
    """Those of every variant. Raises `UnreadableError` for a store that cannot be read."""
    path = folder / connections.FILE_NAME
    try:
        with closing(connections.open_to_read(path, connections.WRITE_PATIENCE)) as db:
            queries.show(db)
            settings = queries.settings(db)
            return {
                variant: statistics.derive(db, variant, statistics.last_reset(settings, variant))
                for variant in VARIANTS.values()
            }
    except READ_ERRORS as error:
        cause = _CAUSES.get(diagnose(error, folder), error)
        raise UnreadableError(f"cannot read {path}: {cause}") from error
