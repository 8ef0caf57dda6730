"""A dialog whose content comes in pages."""

from functools import partial

import pygame
from pygame import Rect

from freecell.i18n import _
from freecell.ui.dialogs.dialog import Dialog
from freecell.ui.drawing.theme import Style, Theme
from freecell.ui.widgets.controls import button
from freecell.ui.widgets.labels import Label
from freecell.ui.widgets.layout import Space, Widget

_FOOTER_CONTROLS = 3


class PagedDialog(Dialog):
    height = 400
    page = 0
    pages = 1
    _wheel = 0.0

    def footer(self, theme: Theme) -> list[Widget | None]:
        def turner(icon: str, name: str, step: int) -> Widget:
            enabled = 0 <= self.page + step < self.pages
            turn = partial(self.turn, step)
            return button(theme, "", turn, icon=icon, name=name, enabled=enabled, padding=(9, 7))

        place = _("Page {page} of {pages}").format(page=self.page + 1, pages=self.pages)
        return [
            turner("chevron-left", _("Previous page"), -1),
            turner("chevron-right", _("Next page"), 1),
            Label(place, 15, theme.muted),
            Space(),
            self.close_button(theme),
        ]

    def refresh(self, style: Style, room: Rect) -> None:
        """Pages differ in length, so a focus in the footer is counted from the end."""
        count, focus = len(self.controls), self.focus
        super().refresh(style, room)
        if focus and focus >= count - _FOOTER_CONTROLS:
            self.focus = focus + len(self.controls) - count

    def scroll(self, steps: float) -> None:
        if self.scrolls:
            super().scroll(steps)
        else:
            self._wheel += steps  # A trackpad reports fractions of a step.
            self.turn(int(self._wheel))
            self._wheel -= int(self._wheel)

    def turn(self, pages: int) -> None:
        self.page = max(0, min(self.pages - 1, self.page + pages))
        self.scroll_to_top()
        self.rebuild()

    def key(self, key: int, *, shift: bool = False) -> None:
        turns = {
            pygame.K_PAGEUP: -1,
            pygame.K_PAGEDOWN: 1,
            pygame.K_HOME: -self.pages,
            pygame.K_END: self.pages,
        }
        if key in turns:
            self.turn(turns[key])
        else:
            super().key(key, shift=shift)
