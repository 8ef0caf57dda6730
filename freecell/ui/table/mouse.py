"""Turns presses, motion and releases on the table into drags, clicks and peeks."""

from math import dist

from pygame import Rect

from freecell.model.position import Area, Move, Pile
from freecell.ui.drawing.canvas import Point
from freecell.ui.table.layout import Grip, card_height
from freecell.ui.table.table import Table

_SHAKE = 12  # In units. A press that strays no further is still a click.


class TableMouse:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._hand = table.hand
        self._pressed_at = (0, 0)
        self._repeats = False

    def press(self, point: Point, *, repeats: bool) -> None:
        """`repeats` marks the second press of a double click."""
        self._hand.pressed = self._grip_at(point)
        self._hand.focus = self._hand.peeked = None
        self._pressed_at, self._repeats = point, repeats
        if self._hand.pressed is None:
            self._hand.empty()
        elif self._hand.pressed.size:
            self._table.stage.session.assistant.hand_over()

    def move(self, point: Point | None) -> None:
        hand, table = self._hand, self._table
        grip = self._grip_at(point) if point and not hand.dragged_to else None
        if grip != hand.pointed:
            hand.pointed, hand.pointed_since = grip, table.stage.now
        if point is None or not hand.pressed or not hand.pressed.size:
            return
        if not hand.dragged_to:
            if dist(point, self._pressed_at) <= table.stage.style.px(_SHAKE):
                return
            if not table.pick_up(hand.pressed):
                hand.empty()
                return
        hand.dragged_to = self._dragged_rect(hand.pressed, point)
        hand.drop = self._drop(hand.pressed, hand.dragged_to, point)

    def release(self, point: Point) -> None:
        self.move(point)
        hand = self._hand
        grip, drop, hand.pressed = hand.pressed, hand.drop, None
        if hand.dragged_to:
            hand.empty()
            if drop:
                self._table.play(lambda: drop)
        elif grip:
            self._click(grip)

    def press_right(self, point: Point, *, repeats: bool) -> None:
        grip, holding = self._grip_at(point), self._hand.held
        self._hand.empty()
        if holding or not grip or not grip.size or grip.pile.area is Area.FOUNDATION:
            return
        if grip.size > 1:
            self._hand.peeked = grip
        elif not repeats:
            self._table.send_home(grip)

    def release_right(self) -> None:
        self._hand.peeked = None

    def _click(self, grip: Grip) -> None:
        table, held = self._table, self._hand.held
        if table.stage.settings.one_click and not held:
            if grip.size and not self._repeats:
                table.send(grip)
        elif not self._repeats:
            table.choose(grip)
        elif held == grip and grip.size == 1:
            table.send_home_or_to_cell(grip.pile)

    def _grip_at(self, point: Point) -> Grip | None:
        # Cards are found where they belong, not where they are, so no animation delays the player.
        return self._table.layout.grip_at(self._table.position, point)

    def _dragged_rect(self, grip: Grip, point: Point) -> Rect:
        """The pointer keeps its spot on the card, which has a column's size while it is dragged."""
        layout = self._table.layout
        lifted, width = layout.rect_of(self._table.position, grip), layout.card_width
        x = point[0] - (self._pressed_at[0] - lifted.x) * width // lifted.w
        y = point[1] - (self._pressed_at[1] - lifted.y) * width // lifted.w
        return Rect(x, y, width, card_height(width))

    def _drop(self, grip: Grip, card: Rect, point: Point) -> Move | None:
        """The legal move whose target the card overlaps most, or else the one to refuse."""
        layout = self._table.layout

        def overlap(pile: Pile) -> tuple[float, float]:
            slot, shared = layout.slots[pile], layout.zone(pile).clip(card)
            return shared.w * shared.h / (slot.w * slot.h), -abs(slot.centerx - point[0])

        touched = [pile for pile in layout.slots if layout.zone(pile).colliderect(card)]
        if point[1] < layout.columns_top:  # A card held up there hangs down over the columns.
            touched = [pile for pile in touched if pile.area is not Area.COLUMN] or touched
        touched.sort(key=overlap, reverse=True)
        if not touched or touched[0] == grip.pile:
            return None
        moves = [self._table.move_to(grip, pile) for pile in touched]
        return next((move for move in moves if move in self._hand.moves), moves[0])
