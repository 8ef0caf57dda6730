"""News that needs an answer. It takes the place of the status line, and never covers a card."""

from collections.abc import Hashable
from typing import NamedTuple

from freecell.controller.assistant import Wish
from freecell.i18n import _, ngettext
from freecell.model.endings import Ending
from freecell.ui import commands
from freecell.ui.bars.bar import Bar
from freecell.ui.drawing.theme import Colour, Theme
from freecell.ui.widgets.controls import Control, Look, button
from freecell.ui.widgets.labels import Label, symbol
from freecell.ui.widgets.layout import Frame, Row, Widget

HEIGHT = 44


class _Notice(NamedTuple):
    kind: str
    words: str


class NoticeBar(Bar):
    @property
    def notice(self) -> _Notice | None:
        session = self.stage.session
        if session.play.ending in (Ending.NO_MOVES, Ending.BACK_AND_FORTH):
            return _Notice("loss", self._loss_words())
        if session.assistant.is_showing_solution:
            left = len(session.play.coach.plan or ())
            words = ngettext("Solution: {count} move to go", "Solution: {count} moves to go", left)
            return _Notice("solution", words.format(count=left))
        return _Notice("warning", self.stage.warnings[0]) if self.stage.warnings else None

    @property
    def colour(self) -> Colour:
        theme = self.style.theme
        return theme.panel if self.notice and self.notice.kind == "solution" else theme.alarm

    def state(self) -> Hashable:
        return self.notice, self.stage.session.assistant.paused, self.stage.session.game.can_undo

    def build(self, theme: Theme) -> Widget:
        kind, words = self.notice or ("", "")
        controls: list[Control] = []
        if kind == "loss":
            offers = commands.UNDO, commands.RESCUE, commands.RESTART, commands.NEW_DEAL
            controls = [self.command_button(command) for command in offers]
        elif kind == "solution":
            controls = self._playback_controls(theme)
        elif kind == "warning":
            controls = [button(theme, _("OK"), lambda: self.stage.warnings.pop(0), padding=(18, 6))]
        mark = symbol("solution" if kind == "solution" else "cross", theme.text, 20)
        label = Label(words, 16, bold=True).growing()
        return Frame(Row(mark, label, *controls), (12, 0))

    def _loss_words(self) -> str:
        if self.stage.session.assistant.wish is Wish.REWIND:
            return _("Looking for the last winnable position…")
        if message := self.stage.message:
            return message.words
        if self.stage.session.play.ending is Ending.NO_MOVES:
            return _("No legal move is left: this game is lost.")
        return _("Only back-and-forth moves remain.")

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
