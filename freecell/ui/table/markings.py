"""What is drawn on the table besides cards: empty piles, rings of light, and the hint's arrow."""

from math import atan2, degrees, dist

import pygame
from pygame import Rect, Surface

from freecell.model.position import Area, Position
from freecell.ui.drawing.cache import remembered
from freecell.ui.drawing.canvas import Canvas, Point, Size
from freecell.ui.drawing.shapes import CLEAR, box, render_svg, shadow
from freecell.ui.drawing.theme import WHITE, Colour, Style
from freecell.ui.table.faces import corner, suit_picture
from freecell.ui.table.layout import Layout

_OUTLINE = (30, 24, 8)


def draw_slots(canvas: Canvas, style: Style, layout: Layout, position: Position) -> None:
    alpha, line = style.theme.line_alpha, max(1, style.px(1.3))
    # The foundations stand in a gilded tray, which tells them from the cells when both are full.
    first, *others = (layout.slots[pile] for pile in position.piles(Area.FOUNDATION))
    rim = max(4, first.w // 14)
    tray = first.unionall(others).inflate(2 * rim, 2 * rim)
    gilt = (*style.theme.accent, min(255, alpha + 80))
    canvas.blit(box(tray.size, corner(first.w) + rim, (0, 0, 0, 60), gilt, line), tray.topleft)
    for pile, rect in layout.slots.items():
        slot = box(rect.size, corner(rect.w), (0, 0, 0, 36), (*WHITE, alpha), line)
        canvas.blit(slot, rect.topleft)
        if pile.area is Area.FOUNDATION:
            suit = position.foundation_suit(pile)
            colour = (255, 168, 160) if suit.is_red else (214, 230, 232)
            picture = suit_picture(suit, rect.w * 0.52, (*colour, min(255, alpha + 130)))
            canvas.centre(picture, rect.center)


def draw_ring(canvas: Canvas, style: Style, rect: Rect, colour: Colour, *, strong: bool) -> None:
    line = style.px(3.5 if strong else 2.5)
    canvas.centre(_ring((rect.w + 2 * line, rect.h + 2 * line), line, colour, strong), rect.center)


@remembered(12)
def _ring(size: Size, line: int, colour: Colour, strong: bool) -> Surface:
    radius, glow = corner(size[0]) + line // 2, 3 * line
    picture = shadow(size, glow, (*colour, 230 if strong else 130)).copy()
    inside = picture.get_rect().inflate(-2 * (glow + line // 2), -2 * (glow + line // 2))
    pygame.draw.rect(picture, (*colour, 24 if strong else 0), inside, 0, radius - line // 2)
    picture.blit(box(size, radius, CLEAR, colour, line), (glow, glow))
    return picture


def draw_arrow(
    canvas: Canvas, style: Style, start: Point, end: Point, floor: int, colour: Colour
) -> None:
    """A dotted arc. Dots stay cheap at any length, and hide little of the cards beneath."""
    length, size = dist(start, end), style.px(9)
    sag = min(length * 0.22, style.px(70), floor - size - max(start[1], end[1]))
    count = max(3, round(length / (size * 2.2)))
    points = [
        (
            round(start[0] + (end[0] - start[0]) * share),
            round(start[1] + (end[1] - start[1]) * share + sag * 4 * share * (1 - share)),
        )
        for share in (n / count for n in range(count + 1))
    ]
    dot = box((size, size), size, colour, _OUTLINE, style.scale * 1.5)
    for point in points[:-1]:
        canvas.centre(dot, point)
    angle = degrees(atan2(end[1] - points[-2][1], end[0] - points[-2][0]))
    canvas.centre(_arrowhead(round(4.4 * size), round(angle), colour), end)


@remembered(2)
def _arrowhead(size: int, angle: int, colour: Colour) -> Surface:
    drawing = (
        f'<svg width="30" height="30"><path transform="rotate({angle} 15 15)" '
        f'd="M27 15 7 5 11 15 7 25Z" fill="#{bytes(colour).hex()}" '
        f'stroke="#{bytes(_OUTLINE).hex()}" stroke-width="2.2" stroke-linejoin="round"/></svg>'
    )
    return render_svg(drawing, (size, size))
