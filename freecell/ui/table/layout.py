"""From a variant and a rectangle to the place of every pile and card."""

from typing import NamedTuple

from pygame import Rect

from freecell.model.cards import KING, Suit
from freecell.model.position import Area, Pile, Position
from freecell.model.variants import FreeCell
from freecell.ui.drawing.canvas import Point

ROOMIEST_STEP = 0.40  # Of a card's width: all of the index, and none of the pips.

_SMALL_CARD = 0.8  # Cells and foundations give way to the columns.
_SLOT_PITCH, _SUIT_GAP, _MIDDLE_GAP = 1.07, 0.2, 0.7  # In widths of a small card.


def card_height(width: float) -> int:
    return round(width * 7 / 5)


class Grip(NamedTuple):
    """The last `size` cards of a pile; the pile itself if that is 0."""

    pile: Pile
    size: int


class Layout:
    def __init__(self, variant: FreeCell, area: Rect, covered: int = 0) -> None:
        """A notice may hide `covered` pixels at the foot of `area`: columns then stop above it."""
        self.area = area
        self._pad = max(7, round(area.h / 64))
        self._floor = area.bottom - max(covered, self._pad // 2)
        inner = area.inflate(-2 * max(4, area.w // 170), 0)
        suit_gap = _SUIT_GAP if variant.decks > 1 else 0
        top_piles = variant.cells + len(Suit) * variant.decks
        top_span = top_piles * _SLOT_PITCH + 3 * suit_gap + _MIDDLE_GAP

        # The widest card that leaves the longest possible column readable.
        longest = variant.deepest_deal + KING - 1
        tightest_step = max(15, area.h / 36)
        for width in range(int(inner.w / variant.columns * 0.935), 7, -1):
            self.card_width = width
            self.small_width = int(min(inner.w / top_span, width * _SMALL_CARD))
            self.columns_top = area.top + card_height(self.small_width) + round(2.4 * self._pad)
            room = area.bottom - self._pad // 2 - self.columns_top - card_height(width)
            if int(room / (longest - 1)) >= tightest_step // 1:
                break

        pitch = min(inner.w / variant.columns, self.card_width * 1.25)
        left = inner.centerx - (pitch * (variant.columns - 1) + self.card_width) / 2
        self.slots = {
            Pile(Area.COLUMN, n): _card_rect(left + n * pitch, self.columns_top, self.card_width)
            for n in range(variant.columns)
        }
        self._place_top_row(variant, min(left, inner.centerx - top_span * self.small_width / 2))

    def _place_top_row(self, variant: FreeCell, left: float) -> None:
        width, top = self.small_width, self.area.top + self._pad
        for n in range(variant.cells):
            self.slots[Pile(Area.CELL, n)] = _card_rect(left + n * width * _SLOT_PITCH, top, width)
        count = len(Suit) * variant.decks
        right = 2 * self.area.centerx - left - width
        for n in range(count):
            suits_after = (count - 1 - n) // variant.decks if variant.decks > 1 else 0
            offset = (count - 1 - n) * _SLOT_PITCH + suits_after * _SUIT_GAP
            self.slots[Pile(Area.FOUNDATION, n)] = _card_rect(right - offset * width, top, width)

    def step(self, pile: Pile, length: int) -> int:
        """How much of each covered card shows. A long column tightens by itself."""
        if pile.area is not Area.COLUMN:
            return 0
        room = self._floor - self.slots[pile].bottom
        return min(self.roomiest_step, room // max(1, length - 1))

    @property
    def roomiest_step(self) -> int:
        return round(self.card_width * ROOMIEST_STEP)

    def card_rects(self, pile: Pile, length: int) -> list[Rect]:
        slot, step = self.slots[pile], self.step(pile, length)
        return [slot.move(0, step * depth) for depth in range(length)]

    def rect_of(self, position: Position, grip: Grip) -> Rect:
        """The outline of some cards, or of the pile's slot if there are none."""
        rects = self.card_rects(grip.pile, len(position[grip.pile]))
        return rects[-grip.size].union(rects[-1]) if rects and grip.size else self.slots[grip.pile]

    def zone(self, pile: Pile) -> Rect:
        """Where a drop counts for this pile. A column reaches down to the edge of the table."""
        zone = self.slots[pile].copy()
        if pile.area is Area.COLUMN:
            zone.height = self.area.bottom - zone.top
        return zone

    def grip_at(self, position: Position, point: Point) -> Grip | None:
        for pile in self.slots:
            if self.zone(pile).collidepoint(point):
                rects = self.card_rects(pile, len(position[pile]))
                hits = (n for n, rect in enumerate(reversed(rects), 1) if rect.collidepoint(point))
                return Grip(pile, next(hits, 0))
        return None


def _card_rect(x: float, y: int, width: int) -> Rect:
    return Rect(round(x), y, width, card_height(width))
