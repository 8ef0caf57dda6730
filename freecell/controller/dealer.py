"""Finds the game that a request asks for, without ever waiting for the solver."""

from collections.abc import Sequence
from datetime import date
from random import Random

from freecell.controller import ladder
from freecell.controller.analysis import Analysis, Priority, Query
from freecell.controller.requests import (
    Again,
    Continue,
    Daily,
    Numbered,
    Pasted,
    RandomDeal,
    Request,
    Rung,
)
from freecell.deal_lists import Level, daily_deal, graded_deals, winnable_deals
from freecell.i18n import _
from freecell.model.errors import UnreadableError
from freecell.model.game import Game
from freecell.model.variants import FreeCell
from freecell.records.record import Record
from freecell.storage import Store

_RANDOM_DEALS = range(1, 1_000_001)  # Short enough to read out to a friend.
_PROOF_STATES = 50_000
_TRIES = 8  # After so many deals in a row without a proof, the shipped list serves instead.


class Dealer:
    def __init__(self, store: Store, analysis: Analysis, random: Random) -> None:
        self.on_table: int | None = None  # Not dealt again while there is a choice.
        self._store = store
        self._analysis = analysis
        self._random = random
        self._proved: dict[FreeCell, int] = {}  # For each variant, one winnable deal held ready.
        self._candidate: Game | None = None
        self._failures = 0

    def record_for(self, request: Request) -> Record:
        """Raises `UnreadableError` for a stored game that is damaged."""
        match request:
            case RandomDeal(variant, level, winnable_only):
                number = self.graded_deal(variant, level) if level else None
                if number is None and winnable_only:
                    number = self._winnable_deal(variant)
                return Record.new(Game.dealt(variant, number or self.any_deal()))
            case Numbered(variant, deal):
                return Record.new(Game.dealt(variant, deal))
            case Pasted(game):
                return Record.new(game)
            case Daily(variant, day):
                return self._unfinished_or_new(variant, daily_deal(variant, day), day)
            case Rung(number):
                return self._unfinished_or_new(ladder.VARIANT, ladder.deal_at(number), None)
            case Again(key):
                old = self.record_for(Continue(key))
                return Record.new(
                    old.game.afresh(), old.daily if old.daily == date.today() else None
                )
            case Continue(key):
                if record := self._store.load(key):
                    return record
                raise UnreadableError(_("This saved game is damaged."))

    def any_deal(self) -> int:
        return self._random.choice(_RANDOM_DEALS)

    def graded_deal(self, variant: FreeCell, level: Level) -> int | None:
        """A deal of that level which the player has not won yet, if one is left."""
        unwon = self._unwon(variant, graded_deals(variant, level))
        return self._choose(unwon) if unwon else None

    def prepare(self, variant: FreeCell) -> None:
        """Has the next winnable deal proved ahead of time."""
        while variant not in self._proved and self._failures < _TRIES:
            if self._candidate is None or self._candidate.variant is not variant:
                self._candidate = Game.dealt(variant, self.any_deal())
            game = self._candidate
            if not self._analysis.ask(Query(variant, game.start, _PROOF_STATES), Priority.AHEAD):
                return
            self._candidate = None
            if game.deal and self._analysis.of(variant, game.start).solution:
                self._proved[variant] = game.deal
            else:
                self._failures += 1

    def _winnable_deal(self, variant: FreeCell) -> int:
        self._failures = 0
        pool = winnable_deals(variant)
        return self._proved.pop(variant, None) or self._choose(self._unwon(variant, pool) or pool)

    def _unfinished_or_new(self, variant: FreeCell, deal: int, day: date | None) -> Record:
        unfinished = self._store.unfinished(variant, deal, day)
        return unfinished or Record.new(Game.dealt(variant, deal), day)

    def _choose(self, numbers: Sequence[int]) -> int:
        others = [number for number in numbers if number != self.on_table]
        return self._random.choice(others or numbers)

    def _unwon(self, variant: FreeCell, numbers: Sequence[int]) -> list[int]:
        won = self._store.won_deals(variant)
        return [number for number in numbers if number not in won]
