"""The player's games so far, as values. Each call reads the store, so keep its answer."""

from datetime import date

from freecell.controller import ladder
from freecell.deal_lists import Level, graded_deals
from freecell.deal_lists import ladder as ladder_deals
from freecell.model.game import Game
from freecell.model.variants import FreeCell
from freecell.records.figures import Statistics, Summary, daily_streak
from freecell.storage import Store


class Past:
    def __init__(self, store: Store) -> None:
        self._store = store

    def history(self, offset: int, limit: int) -> list[Summary]:
        return self._store.history(None, offset, limit)

    def history_size(self) -> int:
        return self._store.history_size(None)

    def statistics(self, variant: FreeCell) -> Statistics:
        return self._store.statistics(variant)

    def reset_statistics(self, variant: FreeCell) -> None:
        self._store.reset_statistics(variant)

    def best_moves(self, game: Game) -> int | None:
        """The fewest moves of the unaided wins of its deal."""
        return self._store.best_moves(game.variant, game.deal) if game.deal else None

    def daily(self, variant: FreeCell, today: date) -> tuple[bool, int]:
        """Whether today's deal is won, and the streak."""
        days = self._store.won_days(variant)
        return today in days, daily_streak(days, today)

    def has_won_all(self, variant: FreeCell, level: Level) -> bool:
        return self._store.won_deals(variant).issuperset(graded_deals(variant, level))

    def rungs(self) -> dict[int, bool]:
        """For each rung of the ladder, whether it has been won."""
        won = self._store.won_deals(ladder.VARIANT)
        return {rung: deal in won for rung, deal in enumerate(ladder_deals(), 1)}

    def next_rung(self) -> int | None:
        return next((rung for rung, won in self.rungs().items() if not won), None)
