"""Triple boards that put the window to work."""

from random import Random

from freecell.formats.clean_board import write_board
from freecell.model.cards import Suit
from freecell.model.position import Area, Move, Pile, Position
from freecell.model.variants import VARIANTS

TRIPLE = VARIANTS["triple"]
RUN = Move(Pile(Area.COLUMN, 0), Pile(Area.COLUMN, 1), 10)


def text_of(position):
    return write_board(TRIPLE, position)


def ready_to_collect():
    """Every card can go home at once."""
    pack = sorted(TRIPLE.pack(1), key=lambda card: -card.rank)
    return _position([pack[n :: TRIPLE.columns] for n in range(TRIPLE.columns)])


def hard_with_long_run(seed):
    """The first column ends in a run of ten. Low cards lie deep, and kings fill eight cells."""
    random, pack = Random(seed), TRIPLE.pack(1)
    ranks = range(12, 12 - RUN.size, -1)
    wanted = [(rank, Suit.HEARTS if rank % 2 else Suit.SPADES) for rank in ranks]
    run = [pack.pop([(c.rank, c.suit) for c in pack].index(card)) for card in wanted]
    pack.sort(key=lambda card: card.rank)
    others, in_cells = TRIPLE.columns - 1, [pack.pop() for _king in range(8)]
    random.shuffle(pack)
    pack.sort(key=lambda card: card.rank > 4)
    return _position([pack[:2] + run, *(pack[2 + n :: others] for n in range(others))], in_cells)


def _position(columns, in_cells=()):
    cells = tuple(tuple(in_cells[n : n + 1]) for n in range(TRIPLE.cells))
    return Position(tuple(map(tuple, columns)), cells, TRIPLE.deal(1).foundations)
