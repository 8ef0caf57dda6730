"""Where cells and foundations stand, and how large the cards then are: the most readable wins."""

from bisect import bisect_left
from dataclasses import dataclass
from math import ceil, sqrt

from pygame import Rect

from freecell.model.cards import KING, Suit
from freecell.model.variants import FreeCell

ROOMIEST_STEP = 0.42  # Of a card's width: all of the index, and none of the pips.
SLOT_PITCH, SUIT_GAP, BLOCK_GAP = 1.07, 0.2, 0.7  # In widths of a card in a cell.
WIDEST_PITCH = 1.5  # Of columns, in widths of their cards.

_SMALL_CARD = 0.8  # Where they cannot stand over a column each, cells give way to the columns.
_NARROWEST_CARD = 8
_LEGIBLE_STEP, _NOTICE = 15, 16  # Pixels: the least that shows a rank, and what a notice takes.
# Rows, whether at the side, and a weight: what players know gives way only to a clear gain.
_CHOICES = (1, False, 1.0), (2, False, 0.95), (4, False, 0.8), (4, True, 0.7), (2, True, 0.7)


def card_height(width: float) -> int:
    return round(width * 7 / 5)


@dataclass(frozen=True)
class Arrangement:
    """A block of cells and a block of foundations, above the columns or on either side of them."""

    variant: FreeCell
    area: Rect
    rows: int
    at_the_side: bool
    card_width: int

    @property
    def pad(self) -> int:
        return max(7, round(min(self.area.size) / 64))

    @property
    def usable_width(self) -> int:
        return self.area.w - 2 * max(5, self.area.w // 170)

    @property
    def cells_across(self) -> int:
        return ceil(self.variant.cells / self.rows)

    @property
    def foundations_across(self) -> int:
        return len(Suit) // self.rows * self.variant.decks

    @property
    def is_in_line(self) -> bool:
        """Each cell and foundation stands over a column, and is as large."""
        across = self.cells_across + self.foundations_across
        return not self.at_the_side and across <= self.variant.columns

    @property
    def suit_gap(self) -> float:
        return SUIT_GAP if self.variant.decks > 1 and not self.is_in_line else 0

    @property
    def blocks_span(self) -> float:
        """The width of both blocks and their gaps, in widths of their cards."""
        slots = (self.cells_across + self.foundations_across) * SLOT_PITCH
        return slots + (len(Suit) // self.rows - 1) * self.suit_gap + BLOCK_GAP

    @property
    def small_width(self) -> int:
        if self.is_in_line:
            return self.card_width
        if self.at_the_side:
            fitting = (self.area.h - _NOTICE - self.pad) / (1.55 * self.rows + 0.15)
        else:
            widest = self.card_width * (WIDEST_PITCH * (self.variant.columns - 1) + 1)
            fitting = min(self.usable_width, widest) / self.blocks_span
        return max(_NARROWEST_CARD, int(min(fitting, self.card_width * _SMALL_CARD)))

    @property
    def row_pitch(self) -> int:
        return card_height(self.small_width) + min(self.pad, self.small_width // 7)

    @property
    def top(self) -> int:
        """Of cells and foundations. Large ones need more room for the rim of their tray."""
        return self.area.top + max(self.pad, self.small_width // 7)

    @property
    def columns_top(self) -> int:
        if self.at_the_side:
            return self.top
        blocks = (self.rows - 1) * self.row_pitch + card_height(self.small_width)
        return self.top + blocks + max(round(1.4 * self.pad), self.small_width // 6)

    @property
    def columns_room(self) -> float:
        """The width that is left for the columns."""
        return self.usable_width - self.at_the_side * self.blocks_span * self.small_width

    @property
    def fan_room(self) -> int:
        """The height that a column's covered cards share."""
        return self.area.bottom - self.pad // 2 - self.columns_top - card_height(self.card_width)

    @property
    def fits(self) -> bool:
        """The columns stand clear of each other, and the longest possible one can be read."""
        columns, height = self.variant.columns, self.area.h
        fill = min(0.935, 0.76 + 0.0135 * columns)  # Few columns can afford more felt between them.
        covered = self.variant.deepest_deal + KING - 2
        needed = max(
            covered * (min(self.area.size) // 36),
            covered * min(_LEGIBLE_STEP, height // 35) + _NOTICE,
        )
        # A shallow deal lies fully spread, with felt to spare.
        needed = max(
            needed, min(7, self.variant.deepest_deal + 1) * round(ROOMIEST_STEP * self.card_width)
        )
        is_wide_enough = self.card_width * columns <= self.columns_room * fill
        return is_wide_enough and self.fan_room >= min(needed, 0.72 * height)

    @property
    def readability(self) -> float:
        step = min(self.card_width / 2, self.fan_room / (self.variant.deepest_deal + 2))
        return min(self.card_width, 2 * self.small_width) * sqrt(self.small_width * max(0, step))


def best_arrangement(variant: FreeCell, area: Rect) -> Arrangement:
    weighted = ((_largest(variant, area, rows, side), weight) for rows, side, weight in _CHOICES)
    return max(weighted, key=lambda choice: choice[0].readability * choice[1])[0]


def _largest(variant: FreeCell, area: Rect, rows: int, at_the_side: bool) -> Arrangement:
    def with_cards(width: int) -> Arrangement:
        return Arrangement(variant, area, rows, at_the_side, width)

    widths = range(area.w // variant.columns, _NARROWEST_CARD, -1)
    too_wide = bisect_left(widths, True, key=lambda width: with_cards(width).fits)
    return with_cards(max(_NARROWEST_CARD, widths.start - too_wide))
