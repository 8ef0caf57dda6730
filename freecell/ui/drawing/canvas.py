"""Each frame is described in full, but only what differs from the last frame is painted."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from freecell.ui.drawing.theme import Colour

Point = tuple[int, int]
Size = tuple[int, int]

_MOST_PATCHES = 12  # Beyond this, one large patch is cheaper than many that overlap.


class _Fill(NamedTuple):
    colour: Colour
    flags: int


_Item = tuple[Surface | _Fill, tuple[int, int, int, int]]
_Parts = dict[Hashable, tuple[object, list[_Item]]]


class Canvas:
    """Pictures are compared by identity, so they must come from a cache and never change."""

    def __init__(self) -> None:
        self._items: list[_Item] = []
        self._shown: set[tuple[object, _Item]] = set()
        self._parts: _Parts = {}
        self._shown_parts: _Parts = {}

    def part(self, name: Hashable, state: object, describe: Callable[[], None]) -> None:
        """Adds what `describe` adds, but asks it only if `state` differs from the last frame's."""
        last, start = self._shown_parts.get(name), len(self._items)
        if last and last[0] == state:
            self._items += last[1]
        else:
            describe()
        self._parts[name] = state, self._items[start:]

    def blit(self, picture: Surface, at: Point, height: int | None = None) -> None:
        """Adds a picture, or only its top if `height` is given."""
        width, whole = picture.get_size()
        self._items.append((picture, (*at, width, min(height or whole, whole))))

    def centre(self, picture: Surface, at: Point) -> None:
        self.blit(picture, picture.get_rect(center=at).topleft)

    def fill(self, colour: Colour, rect: Rect) -> None:
        self._items.append((_Fill(colour, 0), (rect.x, rect.y, rect.w, rect.h)))

    def dim(self, rect: Rect) -> None:
        shade = _Fill((105, 108, 112), pygame.BLEND_RGB_MULT)
        self._items.append((shade, (rect.x, rect.y, rect.w, rect.h)))

    def invalidate(self) -> None:
        """Makes the next frame paint everything."""
        self._shown = set()

    def paint(self, screen: Surface) -> list[Rect]:
        """Paints what was added since the last call, and returns the patches that changed."""
        items, self._items = self._items, []
        self._shown_parts, self._parts = self._parts, {}
        # Pairing each item with the picture beneath it makes a change of order count too.
        beneath: list[object] = [None, *(item[0] for item in items)]
        shown = set(zip(beneath, items, strict=False))
        changed = [screen.get_rect().clip(item[1]) for _below, item in shown ^ self._shown]
        self._shown = shown
        patches = _merged([rect for rect in changed if rect])
        rects = [rect for _source, rect in items]
        for patch in patches:
            screen.set_clip(patch)
            for index in patch.collidelistall(rects):
                source, rect = items[index]
                if isinstance(source, _Fill):
                    screen.fill(source.colour, patch.clip(rect), source.flags)
                else:
                    screen.blit(source, rect, (0, 0, *rect[2:]))
        screen.set_clip(None)
        return patches


def _merged(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
