"""A column as the beam search holds it. Each is made once, with all that is asked of it often."""

from freecell.solver.beam_weights import BeamWeights
from freecell.solver.rules import FLOOR, RANK, SUITS, Rules

NO_CARD = FLOOR + SUITS  # Past the openings that kings leave, so it never fits a foundation.
WANTS_ANY, _WANTS_NONE = 254, 255

_LOWER_OF_SUIT = [
    sum(1 << each for each in range(card % SUITS, card, SUITS)) for card in range(FLOOR)
]


class Column:
    """An empty column, or a card on the column `beneath` it."""

    __slots__ = (
        "_gaps", "_held", "_lowest", "_over_lower", "_over_own_suit", "beneath", "card", "cards",
        "cost", "key", "kind", "rests", "second", "third", "wants",
    )  # fmt: skip

    def __init__(self) -> None:
        self.beneath = self
        self.cards = b""
        self.card = self.second = self.third = NO_CARD  # From the free end.
        self.kind = 0
        self.wants = WANTS_ANY
        self.rests = False  # On a parent.
        self.key = 0  # A hash, fit to be added to others.
        self.cost = 0
        self._held = 0  # A bit for each card.
        self._lowest = RANK[FLOOR]
        self._gaps = 0
        self._over_lower = self._over_own_suit = False  # Of any card in the last run.

    def under(self, card: int, rules: Rules, weights: BeamWeights) -> "Column":
        """This column with one more card."""
        new, rank, lowest = object.__new__(Column), RANK[card], self._lowest
        new.beneath, new.cards = self, self.cards + card.to_bytes()
        new.card, new.second, new.third = card, self.card, self.second
        new.kind, new.wants = rules.kind[card], rules.wants[card] & _WANTS_NONE
        new.rests = rests = new.kind == self.wants
        new.key = (self.key + (card + 1) * 0x9E3779B97F4A7C1) ** 2 % (2**56 - 5)
        new._held = self._held | 1 << card
        new._lowest = rank if rank < lowest else lowest
        new._gaps = self._gaps
        cost = self.cost + weights.card
        if not self.cards:
            cost += weights.column + weights.low_base * (13 - rank)
        elif not rests:
            new._gaps += 1
            cost += weights.gap + weights.gap_rank * (rank - 1) + weights.gap_again * self._gaps
            cost += weights.gap_over_low * (13 - lowest) + weights.gap_rise * (rank - new._lowest)
        elif self._gaps:
            cost += weights.run_over_gap + weights.run_over_low * (13 - lowest)
        new._over_lower = rests and self._over_lower
        new._over_own_suit = rests and self._over_own_suit
        if lowest < rank:
            cost += weights.over_lower + weights.run_over_lower * (not new._over_lower)
            new._over_lower = True
        if self._held & _LOWER_OF_SUIT[card]:
            cost += weights.over_own_suit + weights.run_over_own_suit * (not new._over_own_suit)
            new._over_own_suit = True
        new.cost = cost + weights.over_twin * (new._held == self._held)
        return new
