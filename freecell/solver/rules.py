"""A variant's rules as lookup tables, filled by asking the variant itself.

Here a card is a number that twins share, and a column is `bytes` that begin with FLOOR.
"""

from functools import cache

from freecell.model.cards import DECK, KING, Cards, Suit
from freecell.model.position import Position
from freecell.model.variants import FreeCell
from freecell.solver.memo import Memo

SUITS = len(Suit)
CARDS = DECK
FLOOR = len(CARDS)
EMPTY = bytes([FLOOR])
RANK = (*(card.rank for card in CARDS), KING + 1)
_NO_KIND = -1

# How ready a card is to go home, if at all. One that could take a twin's foundation is safe only
# when it rests where that twin could take its place: in a cell, or on a parent.
FITS, SAFE_IF_RESTING, SAFE = 1, 2, 3

Ranks = tuple[tuple[int, ...], ...]  # For each suit, its foundations from lowest to highest.


def encode(cards: Cards) -> bytes:
    return bytes([(card.rank - 1) * SUITS + card.suit for card in cards])


class Rules:
    """Cards that have the same parents are of one `kind`, and a parent `wants` one kind.

    Cards that agree in both are of one `group`. Each is named after its lowest member.
    """

    def __init__(self, variant: FreeCell) -> None:
        self.variant = variant
        parents = [tuple(variant.builds_on(card, parent) for parent in CARDS) for card in CARDS]
        self.rests_on = [
            (*row, variant.fills_empty_column((card,)))
            for card, row in zip(CARDS, parents, strict=True)
        ]
        self.kind = [parents.index(row) for row in parents]
        self.wants = [self._kind_wanted_by(parent) for parent in range(FLOOR + 1)]
        roles = list(zip(self.kind, self.wants, strict=False))
        self.group = [roles.index(role) for role in roles]
        self.run_limit = [
            [variant.run_limit(cells, columns) for cells in range(variant.cells + 2)]
            for columns in range(variant.columns + 1)
        ]
        self.is_needed_as_parent = Memo(self._is_needed_as_parent)

    def _kind_wanted_by(self, parent: int) -> int:
        """An empty column that takes several kinds wants none in particular."""
        kinds = {self.kind[card] for card in range(FLOOR) if self.rests_on[card][parent]}
        return kinds.pop() if len(kinds) == 1 else _NO_KIND

    def _is_needed_as_parent(self, question: tuple[int, tuple[int, ...]]) -> bool:
        card, lowest_foundations = question
        piles = tuple(CARDS[suit::SUITS][:low] for suit, low in enumerate(lowest_foundations))
        return self.variant.is_needed_as_parent(Position((), (), piles), CARDS[card])


@cache
def rules_of(variant: FreeCell) -> Rules:
    return Rules(variant)


class Home:
    """A state of the foundations, and each card's readiness to go there."""

    __slots__ = ("_next", "_ranks", "_rules", "known", "readiness", "tag")

    def __init__(self, rules: Rules, ranks: Ranks, known: dict[Ranks, "Home"]) -> None:
        self._rules = rules
        self._ranks = ranks
        self._next: dict[int, Home] = {}
        self.tag = len(known).to_bytes(3)
        self.known = known  # Every state reached from the first, so that each is made once.
        known[ranks] = self
        self.readiness = readiness = bytearray(FLOOR + 1)
        lows = tuple([piles[0] for piles in ranks])
        for suit, piles in enumerate(ranks):
            for rank in piles:
                card = rank * SUITS + suit
                if rank == KING:
                    break
                if rules.is_needed_as_parent[card, lows]:
                    readiness[card] = FITS
                else:
                    readiness[card] = SAFE if rank == piles[0] else SAFE_IF_RESTING

    @classmethod
    def of(cls, rules: Rules, position: Position) -> "Home":
        ranks = (sorted(len(position[pile]) for pile in position.foundations_of(s)) for s in Suit)
        return cls(rules, tuple(map(tuple, ranks)), {})

    def after(self, card: int) -> "Home":
        if card not in self._next:
            rank, suit = divmod(card, SUITS)
            piles = list(self._ranks[suit])
            piles[piles.index(rank) + piles.count(rank) - 1] += 1
            ranks = (*self._ranks[:suit], tuple(piles), *self._ranks[suit + 1 :])
            self._next[card] = self.known.get(ranks) or Home(self._rules, ranks, self.known)
        return self._next[card]
