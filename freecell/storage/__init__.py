"""Games and settings in SQLite, and the statistics that follow from the games."""

from freecell.storage.records import GameSummary, Outcome, SavedGame, Statistics
from freecell.storage.report import read_statistics
from freecell.storage.store import Store

__all__ = [
    "GameSummary",
    "Outcome",
    "SavedGame",
    "Statistics",
    "Store",
    "read_statistics",
]
