"""A panel in the middle of the window that takes all input, and always fits."""

import pygame
from pygame import Rect

from freecell.i18n import _
from freecell.ui.context import Context
from freecell.ui.drawing.canvas import Canvas
from freecell.ui.drawing.shapes import draw_large_box, draw_shadow
from freecell.ui.drawing.theme import WHITE, Style, Theme
from freecell.ui.widgets.controls import Look, button
from freecell.ui.widgets.labels import Label
from freecell.ui.widgets.layout import Column, Frame, Row, Widget
from freecell.ui.widgets.panel import Panel

_MOST_TRIES = 40


class Dialog(Panel):
    width = 480  # In units. It widens where a language needs more.
    dims_table = True

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._room = Rect(0, 0, 0, 0)

    def title(self) -> str:
        raise NotImplementedError

    def body(self, theme: Theme) -> Widget:
        raise NotImplementedError

    def close(self) -> None:
        self.context.dialogs.remove(self)

    def close_button(self, theme: Theme) -> Widget:
        return button(theme, _("Close"), self.close, Look.PRIMARY)

    def build(self, theme: Theme) -> Widget:
        close = button(
            theme, "", self.close, Look.FLAT, icon="close", name=_("Close"), padding=(6, 6)
        )
        heading = Row(Label(self.title(), 22, bold=True).growing(), close)
        return Frame(Column(heading, self.body(theme), gap=12), (22, 18))

    def arrange(self, style: Style, room: Rect) -> None:
        self.root, self._room = self.build(style.theme), room
        width = float(self.width)
        for _try in range(_MOST_TRIES):
            size = style.px(width), self.root.measure(style, style.px(width))[1]
            self.root.place(style, self.position(style, Rect((0, 0), size), room))
            if not room.inflate(-8, -8).contains(self.root.rect):
                style = style.shrunk()
            elif any(widget.overflows(style) for widget in self.root.walk()):
                width *= 1.04
            else:
                break
        self.style = style

    def position(self, style: Style, rect: Rect, room: Rect) -> Rect:
        return rect.move_to(center=room.center)

    def refresh(self, style: Style, room: Rect) -> None:
        super().refresh(style, room)
        if self.focus is None:
            self.focus = self.first_focus()

    def first_focus(self) -> int:
        enabled = [n for n, control in enumerate(self.controls) if control.enabled]
        return next((n for n in enabled if self.controls[n].look is Look.PRIMARY), enabled[0])

    def key(self, key: int, *, shift: bool = False) -> None:
        if key == pygame.K_ESCAPE:
            self.close()
        else:
            super().key(key, shift=shift)

    def draw_background(self, canvas: Canvas) -> None:
        if self.dims_table:
            canvas.dim(self._room)
        draw_card_behind(canvas, self.style, self.root.rect)


def draw_card_behind(canvas: Canvas, style: Style, rect: Rect) -> None:
    blur, theme = style.px(22), style.theme
    draw_shadow(canvas, rect.move(0, blur // 4), blur, (0, 0, 0, 150))
    edge = (*WHITE, theme.line_alpha * 2 // 3)
    draw_large_box(canvas, rect, style.px(13), theme.panel, edge, style.px(1))
