"""Draws the table."""

from functools import partial
from itertools import groupby

from pygame import Rect, Surface

from freecell.i18n import _
from freecell.model.position import Area, Move, Position
from freecell.ui.drawing.canvas import Canvas
from freecell.ui.drawing.shapes import draw_shadow
from freecell.ui.drawing.text import Weight, text
from freecell.ui.drawing.theme import Colour, Theme, mix
from freecell.ui.table.art import CardArt, Tint
from freecell.ui.table.cards import deck_on, draw_cards
from freecell.ui.table.faces import corner
from freecell.ui.table.felt import draw_felt
from freecell.ui.table.finder import buried_cards, goal_rects, related_cards
from freecell.ui.table.hand import Peeking
from freecell.ui.table.layout import Grip, card_height
from freecell.ui.table.markings import draw_arrow, draw_ring, draw_slots
from freecell.ui.table.sprites import Layer, Sprite
from freecell.ui.table.table import Table

_DWELL_SECONDS = 0.22  # Marks wait for the pointer to rest, so that passing over cards is quiet.
_SPARE_FELT = 1.25


class Painter:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._context = table.context
        self._art: CardArt | None = None
        self._felt: tuple[Theme, Surface] | None = None
        self._buried: tuple[Position | None, dict[int, Tint]] = None, {}

    @property
    def wakes_at(self) -> float | None:
        hand = self._table.hand
        return hand.pointed_since + _DWELL_SECONDS if hand.pointed else None

    def work_ahead(self) -> bool:
        return bool(self._art and not self._table.hand.is_down and self._art.work_ahead())

    def draw(self, canvas: Canvas, *, resizing: bool) -> None:
        """While the window is `resizing`, old pictures are scaled rather than drawn anew."""
        table, style = self._table, self._context.style
        layout = table.layout
        canvas.centre(self._current_felt(resizing), layout.area.center)
        slots = style, layout, table.position
        canvas.part("slots", slots, lambda: draw_slots(canvas, *slots))
        art, tints = self._current_art(resizing), self._tints()
        layers: dict[Layer, list[Sprite]] = {layer: [] for layer in Layer}
        for sprite in table.sprites.in_drawing_order():
            layers[sprite.order[0]].append(sprite)
        for pile, sprites in groupby(layers[Layer.TABLE], lambda sprite: sprite.order[2]):
            lying = list(sprites)
            state = art, layout, [(sprite, sprite.place, tints.get(sprite.id)) for sprite in lying]
            canvas.part(pile, state, partial(draw_cards, canvas, art, layout, lying, tints))
        self._draw_rings(canvas)
        if table.celebration:
            headline = text(_("You won!"), layout.area.h // 13, style.theme.accent, Weight.BOLD)
            middle = (layout.columns_top + layout.area.bottom) // 2
            canvas.centre(headline, (layout.area.centerx, middle))
        draw_cards(canvas, art, layout, layers[Layer.AIR], {})
        self._draw_arrows(canvas)
        if table.hand.drag and layers[Layer.HAND]:
            self._draw_lifted_shadow(canvas, layers[Layer.HAND][0], layers[Layer.HAND][-1])
        draw_cards(canvas, art, layout, layers[Layer.HAND], {})
        if isinstance(table.hand.state, Peeking):
            pile, size = table.hand.state.grip
            sprite = table.sprites.by_id[table.position[pile][-size].id]
            self._draw_lifted_shadow(canvas, sprite, sprite)
            draw_cards(canvas, art, layout, [sprite], {})
        if table.celebration:
            table.celebration.draw_confetti(canvas, style.theme, layout, self._context.now)

    def _current_felt(self, resizing: bool) -> Surface:
        theme, size = self._context.style.theme, self._table.layout.area.size
        if self._felt and self._felt[0] is theme:
            felt = self._felt[1]
            if felt.get_size() == size or (resizing and felt.get_rect().contains((0, 0), size)):
                return felt
            if resizing:  # With cloth to spare, which the bars and the window's edges hide.
                size = round(size[0] * _SPARE_FELT), round(size[1] * _SPARE_FELT)
        self._felt = None  # Frees the old cloth first: at 4K it is large.
        self._felt = theme, draw_felt(theme, size)
        return self._felt[1]

    def _current_art(self, resizing: bool) -> CardArt:
        layout = self._table.layout
        deck = deck_on(layout, self._context.style, self._context.settings)
        widths, art = (layout.card_width, layout.small_width), self._art
        if art is None or (
            (art.deck, art.widths) != (deck, widths)
            and not (resizing and art.deck.compact == deck.compact)
        ):
            if art:
                art.forget()
            art = self._art = CardArt(deck, *widths)
        return art

    def _tints(self) -> dict[int, Tint]:
        table, settings, hand = self._table, self._context.settings, self._table.hand
        variant, position = table.variant, table.position
        if self._buried[0] is not position:
            self._buried = position, buried_cards(variant, position)
        tints = dict(self._buried[1]) if settings.shade_buried else {}
        view, held = table.view, hand.held
        rests = self._context.now >= hand.pointed_since + _DWELL_SECONDS
        if settings.finder and hand.pointed and rests and not (held or view.hint or view.goal):
            tints |= related_cards(variant, position, hand.pointed)
        if view.goal and view.goal.card and not view.hint:
            tints[view.goal.card.id] = Tint.SOUGHT
        if held:
            parents = (position[move.target][-1:] for move in held.moves if not move.goes_home)
            tints |= {card.id: Tint.PARENT for cards in parents for card in cards}
        if lit := held.grip if held else view.hint and Grip(view.hint.source, view.hint.size):
            tints |= {card.id: Tint.SOUGHT for card in position[lit.pile][-lit.size :]}
        if hand.drag and lit:  # The card that a drag lays bare is no longer buried.
            tints |= {card.id: Tint.NONE for card in position[lit.pile][: -lit.size][-1:]}
        return tints

    def _draw_lifted_shadow(self, canvas: Canvas, first: Sprite, last: Sprite) -> None:
        x, y, width = first.place
        size, blur = (width, last.place.y - y + card_height(width)), max(2, width // 8)
        draw_shadow(canvas, Rect((x + blur // 3, y + blur * 3 // 4), size), blur, (0, 0, 0, 130))
        canvas.cover(Rect((x, y), size).inflate(-2 * corner(width), -2 * corner(width)))

    def _draw_rings(self, canvas: Canvas) -> None:
        table, hand, style = self._table, self._table.hand, self._context.style

        def ring(grip: Grip, colour: Colour, *, strong: bool) -> None:
            draw_ring(
                canvas, style, table.layout.rect_of(table.position, grip), colour, strong=strong
            )

        for move in hand.held.moves if hand.held else ():
            # Ten empty cells in full light would outshine the columns that matter.
            taking = hand.drag is not None and move == hand.drag.drop
            is_bright = taking or move.target.area is not Area.CELL
            colour = mix(style.theme.felt, style.theme.accent, 1 if is_bright else 0.55)
            ring(Grip(move.target, 1), colour, strong=taking)
        if hand.held and not hand.drag:
            ring(hand.held.grip, style.theme.accent, strong=True)
        if table.view.goal and not (table.view.hint or hand.drag or table.sprites.moving):
            for rect in goal_rects(table.layout, table.position, table.view.goal):
                draw_ring(canvas, style, rect, style.theme.accent, strong=True)
        for move, colour in self._marked_moves():
            ring(Grip(move.target, 1), colour, strong=True)
            if not hand.drag:
                ring(Grip(move.source, move.size), colour, strong=False)
        if hand.focus:
            ring(hand.focus, style.theme.focus, strong=True)

    def _draw_arrows(self, canvas: Canvas) -> None:
        table, style = self._table, self._context.style
        for move, colour in () if table.hand.drag else self._marked_moves():
            source = table.layout.rect_of(table.position, Grip(move.source, move.size))
            target = table.layout.rect_of(table.position, Grip(move.target, 1))
            start, end = ((rect.centerx, rect.bottom - rect.w // 5) for rect in (source, target))
            draw_arrow(canvas, style, start, end, table.layout.area.bottom, colour)

    def _marked_moves(self) -> list[tuple[Move, Colour]]:
        view, theme = self._table.view, self._context.style.theme
        marked = (view.mistake, theme.mistake), (view.hint, theme.accent)
        return [(move, colour) for move, colour in marked if move]
