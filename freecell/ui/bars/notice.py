"""News that needs an answer. It takes the place of the status line, and never covers a card."""

from collections.abc import Hashable
from typing import NamedTuple

from freecell.i18n import _, ngettext
from freecell.model.endings import Ending
from freecell.ui import commands
from freecell.ui.bars.bar import Bar
from freecell.ui.bars.status import current_message
from freecell.ui.drawing.theme import Colour, Theme
from freecell.ui.widgets.controls import Control, Look, button
from freecell.ui.widgets.labels import Label, symbol
from freecell.ui.widgets.layout import Column, Frame, Row, Widget

HEIGHT = 38


class _Notice(NamedTuple):
    kind: str
    words: str
    detail: str = ""


class NoticeBar(Bar):
    @property
    def notice(self) -> _Notice | None:
        session = self.stage.session
        if session.play.ending is Ending.NO_MOVES:
            return _Notice("loss", _("No legal move is left: this game is lost."), self._detail())
        if session.play.ending is Ending.BACK_AND_FORTH:
            return _Notice("loss", _("Only back-and-forth moves remain."), self._detail())
        if session.assistant.is_showing_solution:
            left = len(session.play.coach.plan or ())
            words = ngettext("Solution: {count} move to go", "Solution: {count} moves to go", left)
            return _Notice("solution", words.format(count=left))
        return _Notice("warning", warning) if (warning := self.stage.warning) else None

    @property
    def colour(self) -> Colour:
        theme = self.style.theme
        return theme.panel if self.notice and self.notice.kind == "solution" else theme.alarm

    def state(self) -> Hashable:
        return self.notice, self.stage.session.assistant.paused, self.stage.session.game.can_undo

    def build(self, theme: Theme) -> Widget:
        kind, words, detail = self.notice or _Notice("", "")
        controls: list[Control] = []
        if kind == "loss":
            offers = commands.UNDO, commands.RESCUE, commands.RESTART, commands.NEW_DEAL
            controls = [self.command_button(command) for command in offers]
        elif kind == "solution":
            controls = self._playback_controls(theme)
        elif kind == "warning":
            controls = [button(theme, _("OK"), self.stage.acknowledge_warning, padding=(18, 6))]
        mark = symbol("solution" if kind == "solution" else "cross", theme.text, 20)
        lines = Column(Label(words, 15, bold=True), Label(detail, 13) if detail else None, gap=0)
        return Frame(Row(mark, lines.growing(), *controls), (12, 0))

    def _detail(self) -> str:
        """What the status line would say, if this bar did not stand in its place."""
        return current_message(self.stage)[0]

    def _playback_controls(self, theme: Theme) -> list[Control]:
        assistant = self.stage.session.assistant
        words, shape = (_("Play"), "play") if assistant.paused else (_("Pause"), "pause")
        tooltip = commands.PAUSE.tooltip
        return [
            button(
                theme, words, assistant.toggle_pause, icon=shape, tooltip=tooltip, padding=(12, 6)
            ),
            self.command_button(commands.STEP),
            button(theme, _("Take over"), assistant.dismiss, Look.PRIMARY, padding=(12, 6)),
        ]
