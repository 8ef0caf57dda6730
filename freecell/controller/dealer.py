"""Chooses deal numbers, without ever waiting for the solver."""

from collections.abc import Sequence
from functools import partial
from random import Random

from freecell.controller.questions import Question
from freecell.deal_lists import Level, graded_deals, winnable_deals
from freecell.model.game import Game
from freecell.model.variants import FreeCell
from freecell.solver.result import Result, Verdict
from freecell.storage import Store

_RANDOM_DEALS = range(1, 1_000_001)  # Short enough to read out to a friend.
_PROOF_STATES = 50_000
_TRIES = 8  # After so many deals in a row without a proof, the shipped list serves instead.


class Dealer:
    def __init__(self, store: Store, random: Random) -> None:
        self.on_table: int | None = None  # Not dealt again while there is a choice.
        self._store = store
        self._random = random
        self._proved: dict[str, int] = {}  # For each variant, one winnable deal held ready.
        self._candidate: Game | None = None
        self._failures = 0

    def any_deal(self) -> int:
        return self._random.choice(_RANDOM_DEALS)

    def winnable_deal(self, variant: FreeCell) -> int:
        self._failures = 0
        number = self._proved.pop(variant.id, None)
        pool = winnable_deals(variant)
        return number or self._choose(self._unwon(variant, pool) or pool)

    def graded_deal(self, variant: FreeCell, level: Level) -> int | None:
        """A deal of that level which the player has not won yet, if one is left."""
        unwon = self._unwon(variant, graded_deals(variant, level))
        return self._choose(unwon) if unwon else None

    def question(self, variant: FreeCell) -> Question | None:
        """The search that would have the next winnable deal ready."""
        if variant.id in self._proved or self._failures >= _TRIES:
            return None
        if self._candidate is None or self._candidate.variant is not variant:
            self._candidate = Game.dealt(variant, self.any_deal())
        game = self._candidate
        return Question(variant, game.start, _PROOF_STATES, partial(self._learn, game))

    def _learn(self, game: Game, result: Result) -> None:
        self._candidate = None
        if result.verdict is Verdict.WINNABLE and game.deal:
            self._proved[game.variant.id] = game.deal
        else:
            self._failures += 1

    def _choose(self, numbers: Sequence[int]) -> int:
        others = [number for number in numbers if number != self.on_table]
        return self._random.choice(others or numbers)

    def _unwon(self, variant: FreeCell, numbers: Sequence[int]) -> list[int]:
        won = self._store.won_deals(variant)
        return [number for number in numbers if number not in won]
