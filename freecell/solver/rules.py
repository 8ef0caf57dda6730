"""A variant's rules as lookup tables, filled by asking the variant itself.

Here a card is a number that twins share, and a column is `bytes` that begin with FLOOR.
"""

from functools import cache

from freecell.model.cards import ACE, KING, Card, Cards, Suit
from freecell.model.position import Position
from freecell.model.variants import FreeCell

CARDS = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in Suit)
FLOOR = len(CARDS)
EMPTY = bytes([FLOOR])
RANK = (*(card.rank for card in CARDS), KING + 1)
NO_KIND = 255

# How ready a card is to go home. With twins, some are safe only from a place that a twin could take.
FITS, SAFE_IF_RESTING, SAFE = 1, 2, 3


def encode(cards: Cards) -> bytes:
    return bytes([(card.rank - 1) * len(Suit) + card.suit for card in cards])


class Rules:
    """Cards that have the same parents are of one `kind`, and a parent `wants` one kind."""

    def __init__(self, variant: FreeCell) -> None:
        self.variant = variant
        parents = [tuple(variant.builds_on(card, parent) for parent in CARDS) for card in CARDS]
        self.fills = [variant.fills_empty_column((card,)) for card in CARDS]
        self.rests_on = [(*row, fills) for row, fills in zip(parents, self.fills, strict=True)]
        self.kind = [parents.index(row) for row in parents]
        self.wants = [self._kind_wanted_by(parent) for parent in range(FLOOR + 1)]
        self.run_limit = [
            [variant.run_limit(cells, columns) for cells in range(variant.cells + 1)]
            for columns in range(variant.columns + 1)
        ]
        self._needed: dict[tuple[int, ...], bool] = {}

    def _kind_wanted_by(self, parent: int) -> int:
        """An empty column that takes several kinds wants none in particular."""
        kinds = {self.kind[card] for card in range(FLOOR) if self.rests_on[card][parent]}
        return kinds.pop() if len(kinds) == 1 else NO_KIND

    def is_needed_as_parent(self, card: int, lows: tuple[int, ...]) -> bool:
        """`lows` holds the rank of each suit's lowest foundation."""
        key = (card, *lows)
        if key not in self._needed:
            piles = tuple(CARDS[suit :: len(Suit)][:low] for suit, low in enumerate(lows))
            self._needed[key] = self.variant.is_needed_as_parent(
                Position((), (), piles), CARDS[card]
            )
        return self._needed[key]


@cache
def rules_of(variant: FreeCell) -> Rules:
    return Rules(variant)


Ranks = tuple[tuple[int, ...], ...]  # For each suit, its foundations from lowest to highest.


class Home:
    """A state of the foundations, and what it means for each card."""

    __slots__ = ("_after", "_known", "_rules", "fitting", "ranks", "readiness")

    def __init__(self, rules: Rules, ranks: Ranks, known: dict[Ranks, "Home"]) -> None:
        self._rules = rules
        self._known = known
        self._after: dict[int, Home] = {}
        self.ranks = ranks
        self.readiness = bytearray(FLOOR + 1)
        lows = tuple([piles[0] for piles in ranks])
        for suit, piles in enumerate(ranks):
            for rank in piles:
                if rank < KING:
                    card = rank * 4 + suit
                    if rank and rules.is_needed_as_parent(card, lows):
                        self.readiness[card] = FITS
                    else:
                        self.readiness[card] = SAFE if rank == piles[0] else SAFE_IF_RESTING

    @classmethod
    def of(cls, rules: Rules, position: Position) -> "Home":
        ranks = (sorted(len(position[pile]) for pile in position.foundations_of(s)) for s in Suit)
        return cls(rules, tuple(map(tuple, ranks)), {})

    def after(self, card: int) -> "Home":
        if card not in self._after:
            rank, suit = divmod(card, 4)
            piles = list(self.ranks[suit])
            piles[piles.index(rank) + piles.count(rank) - 1] += 1
            ranks = (*self.ranks[:suit], tuple(piles), *self.ranks[suit + 1 :])
            if ranks not in self._known:
                self._known[ranks] = Home(self._rules, ranks, self._known)
            self._after[card] = self._known[ranks]
        return self._after[card]
