"""The result of a won game, on the cleared table."""

from collections.abc import Hashable, Iterator
from datetime import date
from functools import partial

from pygame import Rect

from freecell.controller import ladder
from freecell.i18n import _
from freecell.storage import Outcome, Statistics
from freecell.ui import commands, wording
from freecell.ui.bars.bar import Bar
from freecell.ui.dialogs.dialog import draw_card_behind
from freecell.ui.dialogs.ladder import climb
from freecell.ui.drawing.canvas import Canvas
from freecell.ui.drawing.theme import Style, Theme
from freecell.ui.widgets.controls import Control, Look, button
from freecell.ui.widgets.labels import Label, figure
from freecell.ui.widgets.layout import Column, Frame, Row, Widget


class ResultPanel(Bar):
    def state(self) -> Hashable:
        return self.stage.session.play.saved.key, self.stage.session.play.move_count

    def arrange(self, style: Style, room: Rect) -> None:
        self.root, self.style = self.build(style.theme), style
        width, height = self.root.measure(style, room.w)
        self.root.place(style, Rect(0, 0, width, height).move_to(center=room.center))

    def draw_background(self, canvas: Canvas) -> None:
        draw_card_behind(canvas, self.style, self.root.rect)

    def build(self, theme: Theme) -> Widget:
        stage, play = self.stage, self.stage.session.play
        won = play.saved.outcome is Outcome.WON
        statistics = stage.session.store.statistics(play.game.variant)
        figures = Row(
            figure(theme, wording.duration(play.saved.seconds), _("Time")),
            figure(theme, str(play.move_count), _("Moves")),
            figure(theme, str(statistics.current_streak), _("Current streak")),
        )
        body = Column(
            Label(_("You won!") if won else _("Solved"), 36, theme.accent, bold=True, align=0.5),
            Label(wording.full_title(play.saved), 17, align=0.5),
            figures if won else None,
            *(Label(remark, 15, theme.muted, align=0.5) for remark in self._remarks(statistics)),
            Row(*(control.growing() for control in self._buttons(theme))),
            gap=12,
        )
        return Frame(body, (26, 22), width=470)

    def _buttons(self, theme: Theme) -> tuple[Control, Control]:
        session = self.stage.session
        if ladder.rung_of(session.game) and (rung := ladder.next_rung(session.store)):
            words, go_on = (
                _("On to rung {rung}").format(rung=rung),
                partial(climb, self.stage, rung),
            )
            first = button(theme, words, go_on, Look.PRIMARY, icon="star", padding=(12, 6))
            return first, self.command_button(commands.NEW_DEAL)
        first = self.command_button(commands.NEW_DEAL, Look.PRIMARY)
        return first, self.command_button(commands.STATISTICS)

    def _remarks(self, statistics: Statistics) -> Iterator[str]:
        session = self.stage.session
        saved = session.play.saved
        if saved.outcome is not Outcome.WON:
            yield _("The solution was played, so this game counts as lost.")
            return
        if session.play.was_won_before:
            yield _("You had won this game already, and it counts once.")
        elif saved.assisted:
            yield _("Won with help, so it sets no record.")
        elif not saved.midgame and statistics.won > 1:
            if statistics.best_time is not None and saved.seconds <= statistics.best_time:
                yield _("That is your best time.")
            if saved.won_moves == statistics.fewest_moves:
                yield _("You have never won in fewer moves.")
        if saved.daily:
            days = session.store.daily_streak(saved.game.variant, date.today())
            yield wording.streak(days)
