"""Short ways to write cards, piles and positions in tests."""

from collections import defaultdict
from itertools import count
from pathlib import Path

from freecell.model.cards import RANK_LETTERS, Card, Suit
from freecell.model.position import Area, Pile, Position

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def cards(text):
    return tuple(Card(RANK_LETTERS.index(w[0]), Suit("HCDS".index(w[1]))) for w in text.split())


def column(number):
    return Pile(Area.COLUMN, number)


def cell(number):
    return Pile(Area.CELL, number)


def foundation(number):
    return Pile(Area.FOUNDATION, number)


def table(variant, columns, cells="", home=()):
    """A position that need not hold the whole pack. `home` gives the foundations' ranks."""
    decks = defaultdict(count)

    def numbered(pile):
        return tuple(Card(card.rank, card.suit, next(decks[card])) for card in pile)

    def padded(piles, total):
        return tuple(map(numbered, piles)) + ((),) * (total - len(piles))

    homes = [
        [Card(rank, Suit(n // variant.decks)) for rank in range(1, top + 1)]
        for n, top in enumerate(home)
    ]
    return Position(
        padded([cards(text) for text in columns], variant.columns),
        padded([(card,) for card in cards(cells)], variant.cells),
        padded(homes, 4 * variant.decks),
    )
