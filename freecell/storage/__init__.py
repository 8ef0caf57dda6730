"""Games and settings in SQLite, and the statistics that follow from the games."""

from freecell.storage.reader import read_statistics
from freecell.storage.store import Store

__all__ = ["Store", "read_statistics"]
