"""Wins, streaks and records for each variant, with a chart of recent games."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from freecell.i18n import _
from freecell.model.variants import VARIANTS, FreeCell
from freecell.storage import GameSummary, Outcome
from freecell.ui import wording
from freecell.ui.dialogs.dialog import Dialog
from freecell.ui.dialogs.history import HistoryDialog
from freecell.ui.dialogs.questions import confirm
from freecell.ui.drawing.canvas import Canvas
from freecell.ui.drawing.theme import Style, Theme
from freecell.ui.stage import Stage
from freecell.ui.widgets.controls import Control, Look, button
from freecell.ui.widgets.labels import Label, figure, heading
from freecell.ui.widgets.layout import Column, Frame, Row, Space, Widget

_CHART_GAMES = 30


class StatisticsDialog(Dialog):
    width = 840

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._show(stage.session.game.variant)

    def title(self) -> str:
        return _("Statistics")

    def body(self, theme: Theme) -> Widget:
        variants = Column(*(self._variant_row(theme, v) for v in VARIANTS.values()), gap=3)
        since = self._since and _("Counted since {date}").format(date=wording.day(self._since))
        footer = Row(
            button(theme, _("History"), lambda: self.stage.open(HistoryDialog(self.stage))),
            button(theme, _("Reset…"), self._ask_to_reset, enabled=self._figures.played > 0),
            Label(since or "", 14, theme.muted).growing(),
            self.close_button(theme),
        )
        panes = Row(variants, self._details(theme).growing(), gap=20, stretch=True)
        return Column(panes, footer, gap=16)

    def _variant_row(self, theme: Theme, variant: FreeCell) -> Control:
        chosen = variant is self._variant
        label = Label(variant.name, 15, theme.accent if chosen else None, bold=True, wraps=False)
        look = Look.CHOSEN if chosen else Look.FLAT
        return Control(label, partial(self._show, variant), look, padding=(12, 8))

    def _details(self, theme: Theme) -> Widget:
        figures = self._figures
        rate = wording.percentage(figures.win_rate) if figures.played else "–"
        best = "–" if figures.best_time is None else wording.duration(figures.best_time)
        empty = Label(_("Your finished games will appear here."), 15, theme.muted, align=0.5)
        return Column(
            Row(
                figure(theme, str(figures.played), _("Played")),
                figure(theme, str(figures.won), _("Wins")),
                figure(theme, rate, _("Win rate")),
                figure(theme, str(figures.assisted_wins), _("With help")),
                stretch=True,
            ),
            Row(
                figure(theme, str(figures.current_streak), _("Current streak")),
                figure(theme, str(figures.best_streak), _("Best streak")),
                figure(theme, best, _("Best time")),
                figure(theme, str(figures.fewest_moves or "–"), _("Fewest moves")),
                stretch=True,
            ),
            Space(height=2),
            heading(theme, _("Recent games")),
            Frame(
                _Chart(figures.recent) if figures.recent else empty, (12, 12), colour=theme.well
            ).growing(),
            Label(_("Wins rise and losses fall. A longer bar is a longer game."), 14, theme.muted),
        )

    def _show(self, variant: FreeCell) -> None:
        store = self.stage.session.store
        self._variant = variant
        self._figures, self._since = store.statistics(variant), store.counted_since(variant)
        self.rebuild()

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self.stage.session.store.reset_statistics(self._variant)
            self._show(self._variant)

        words = _(
            "The figures for {variant} will count from now on. Your games stay in the history."
        )
        question = _("Reset the statistics?")
        confirm(self.stage, question, words.format(variant=self._variant.name), _("Reset"), reset)


class _Chart(Space):
    def __init__(self, games: Sequence[GameSummary]) -> None:
        super().__init__(200, 90)
        self._games = games[-_CHART_GAMES:]

    def draw(self, canvas: Canvas, style: Style) -> None:
        theme, rect = style.theme, self.rect
        longest = max(1.0, *(game.seconds for game in self._games))
        pitch, gap = rect.w // _CHART_GAMES, style.px(2)
        canvas.fill(theme.disabled, Rect(rect.x, rect.centery, rect.w, 1))
        for n, game in enumerate(self._games):
            height = round((rect.h / 2 - gap) * (0.12 + 0.88 * game.seconds / longest))
            won = game.outcome is Outcome.WON
            top = rect.centery - gap - height if won else rect.centery + gap + 1
            bar = Rect(rect.x + n * pitch + gap, top, pitch - 2 * gap, height)
            canvas.fill(theme.good if won else theme.bad, bar)
