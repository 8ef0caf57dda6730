"""Everything in the window, each part in its place."""

import pygame
from pygame import Rect

from freecell.i18n import LANGUAGES, use_language
from freecell.ui.bars import notice, status, toolbar
from freecell.ui.bars.result import ResultPanel
from freecell.ui.bars.tooltip import Tooltip
from freecell.ui.drawing.cache import forget_pictures
from freecell.ui.drawing.canvas import Canvas
from freecell.ui.drawing.theme import THEMES, Style
from freecell.ui.stage import Stage
from freecell.ui.table.table import Table
from freecell.ui.table.view import TableView
from freecell.ui.widgets.panel import Panel

_RESIZE_REST_SECONDS = 0.15


class Scene:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.table = Table(stage)
        self.toolbar = toolbar.Toolbar(stage)
        self.status = status.StatusLine(stage)
        self.notice = notice.NoticeBar(stage)
        self.result = ResultPanel(stage)
        self.bars: list[Panel] = []  # Those that show, in the order in which Tab reaches them.
        self._view = TableView(self.table)
        self._tooltip = Tooltip()
        self._window = Rect(0, 0, 0, 0)
        self._rests_at: float | None = None  # While the window is being resized.
        self._system_language = _system_language()

    @property
    def active_panels(self) -> list[Panel]:
        return self.stage.dialogs[-1:] or self.bars

    @property
    def wakes_at(self) -> list[float | None]:
        """The times at which something will look different without any input."""
        message = self.stage.message
        return [
            self._rests_at,
            self._view.wakes_at,
            self._tooltip.wakes_at,
            message and message.until,
        ]

    def work_ahead(self) -> bool:
        """Spends a quiet moment on what a later frame will need. Says whether more is to do."""
        return self._rests_at is None and self._view.work_ahead()

    def arrange(self, window: Rect, scale: float) -> None:
        """Catches up with the game, the settings and the window. It is cheap if nothing changed."""
        stage, settings = self.stage, self.stage.settings
        language = settings.language if settings.language in LANGUAGES else self._system_language
        style = Style(THEMES.get(settings.theme, THEMES["green"]), scale, language)
        if style != stage.style or window != self._window:
            if language != stage.style.language:
                use_language(language)
            if self._window and window != self._window:
                self._rests_at = stage.now + _RESIZE_REST_SECONDS
            if style != stage.style:
                forget_pictures()
            stage.style, self._window = style, window
        self._arrange_table_and_bars(style, window)
        for dialog in stage.dialogs[-1:]:
            dialog.refresh(style, window)

    def draw(self, canvas: Canvas) -> None:
        self.table.advance()
        if self.table.shows_result:  # It may have come due just now.
            self._arrange_table_and_bars(self.stage.style, self._window)
        if self._rests_at is not None and self.stage.now >= self._rests_at:
            self._rests_at = None
            forget_pictures()  # Those of all the sizes passed on the way.
        self._view.draw(canvas, resizing=self._rests_at is not None)
        for panel in self.bars + self.stage.dialogs[-1:]:
            panel.draw(canvas)
        hovered = next((panel.hovered for panel in self.active_panels if panel.hovered), None)
        self._tooltip.draw(canvas, self.stage.style, self._window, hovered, self.stage.now)

    def _arrange_table_and_bars(self, style: Style, window: Rect) -> None:
        area = table_area(style, window)
        top, foot = area.top, window.bottom - area.bottom
        has_notice = self.notice.notice is not None
        covered = style.px(notice.HEIGHT) - foot if has_notice else 0
        self.table.follow(area, covered)

        rooms: dict[Panel, Rect] = {}
        if self.table.shows_result:
            columns_top = self.table.layout.columns_top
            rooms[self.result] = Rect(0, columns_top, area.w, area.bottom - columns_top)
        foot_bar = self.notice if has_notice else self.status
        rooms[foot_bar] = Rect(0, area.bottom - covered, window.w, foot + covered)
        rooms[self.toolbar] = Rect(0, 0, window.w, top)
        for bar in self.bars:
            if bar not in rooms:
                bar.leave()
        self.bars = list(rooms)
        for bar, room in rooms.items():
            bar.refresh(style, room)


def table_area(style: Style, window: Rect) -> Rect:
    top, foot = style.px(toolbar.HEIGHT), style.px(status.HEIGHT)
    return Rect(0, top, window.w, window.h - top - foot)


def _system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in preferred if code in LANGUAGES), "en")
