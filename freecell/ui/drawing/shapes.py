"""Smooth boxes, soft shadows and tinted icons, at any size."""

from io import BytesIO

import pygame
from pygame import Rect, Surface

from freecell.resources import asset
from freecell.ui.drawing.cache import remembered
from freecell.ui.drawing.canvas import Size
from freecell.ui.drawing.theme import Colour

CLEAR = (0, 0, 0, 0)


def render_svg(source: str, size: Size) -> Surface:
    # SDL's renderer gives red and blue in the other order than the window, which blits slowly.
    return pygame.image.load_sized_svg(BytesIO(source.encode()), size).convert(_alpha_format())


def _alpha_format() -> Surface:
    return Surface((1, 1), pygame.SRCALPHA)


def stamp(target: Surface, picture: Surface, at: Rect | tuple[int, int]) -> None:
    """Copies a picture, alpha and all, onto a clear part of a surface."""
    target.blit(picture, at, special_flags=pygame.BLEND_RGBA_MAX)


@remembered(96)
def icon(name: str, size: int, colour: Colour) -> Surface:
    """A white drawing from `assets/`, such as "icons/undo", in the given colour."""
    picture = render_svg(asset(f"{name}.svg").read_text("utf-8"), (size, size))
    picture.fill((*colour[:3], 0), special_flags=pygame.BLEND_RGBA_MAX)
    picture.fill(colour, special_flags=pygame.BLEND_RGBA_MIN)
    return picture


@remembered(96)
def box(size: Size, radius: int, fill: Colour, edge: Colour = CLEAR, line: float = 1) -> Surface:
    """A rounded rectangle, with an outline just inside it."""
    corner = min(radius + int(line) + 1, min(size) // 2)
    tile = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    inset = line / 2 if edge != CLEAR else 0
    drawing = (
        f'<svg width="{tile[0]}" height="{tile[1]}"><rect x="{inset}" y="{inset}" '
        f'width="{tile[0] - 2 * inset}" height="{tile[1] - 2 * inset}" '
        f'rx="{max(0, min(radius, min(size) / 2) - inset)}" stroke-width="{line}" '
        f"{_paint('fill', fill)} {_paint('stroke', edge)}/></svg>"
    )
    return _stretched(render_svg(drawing, tile), size)


@remembered(12)
def shadow(size: Size, blur: int, colour: Colour) -> Surface:
    """The blurred outline of a box of `size`. It reaches `blur` pixels further on every side."""
    detail = 8  # A blur has little detail to lose, so it is made at one small size and scaled.
    tile = Surface((6 * detail + 1,) * 2, pygame.SRCALPHA)
    tile.fill((*colour[:3], 0))
    pygame.draw.rect(tile, colour, tile.get_rect().inflate(-2 * detail, -2 * detail), 0, detail)
    tile = pygame.transform.gaussian_blur(tile, 3)
    side = min(6 * blur + 1, min(size) + 2 * blur)
    tile = pygame.transform.smoothscale(tile, (side, side))
    return _stretched(tile, (size[0] + 2 * blur, size[1] + 2 * blur))


def _paint(part: str, colour: Colour) -> str:
    opacity = colour[3] / 255 if len(colour) > 3 else 1
    return f'{part}="#{bytes(colour[:3]).hex()}" {part}-opacity="{opacity:.3f}"'


def _stretched(tile: Surface, size: Size) -> Surface:
    """Repeats a tile's middle row and column until it has the given size."""
    picture = Surface(size, pygame.SRCALPHA)
    for x, width, to_x, to_width in _thirds(tile.get_width(), size[0]):
        for y, height, to_y, to_height in _thirds(tile.get_height(), size[1]):
            if width and height:
                part = tile.subsurface(x, y, width, height)
                stamp(picture, pygame.transform.scale(part, (to_width, to_height)), (to_x, to_y))
    return picture


def _thirds(length: int, stretched: int) -> list[tuple[int, int, int, int]]:
    head = length // 2
    tail = length - head - 1
    middle = stretched - head - tail
    return [(0, head, 0, head), (head, 1, head, middle), (head + 1, tail, head + middle, tail)]
