"""Games and settings in SQLite, and the statistics that follow from the games."""

from freecell.storage.folder import data_folder, write_crash_log
from freecell.storage.records import GameSummary, Outcome, SavedGame, Statistics
from freecell.storage.report import read_statistics
from freecell.storage.store import Store

__all__ = [
    "GameSummary",
    "Outcome",
    "SavedGame",
    "Statistics",
    "Store",
    "data_folder",
    "read_statistics",
    "write_crash_log",
]
