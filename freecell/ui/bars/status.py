"""The line under the table: the deal, moves, time, a message, and how many cards can move."""

from collections.abc import Hashable

from freecell.controller.coach import Wish
from freecell.i18n import _
from freecell.ui import wording
from freecell.ui.bars.bar import Bar
from freecell.ui.context import Context
from freecell.ui.drawing.theme import Colour, Theme
from freecell.ui.widgets.labels import Label
from freecell.ui.widgets.layout import Frame, Row, Widget

HEIGHT = 26
_SIZE = 14.5


def current_message(context: Context) -> tuple[str, Colour]:
    coach, theme = context.session.coach, context.style.theme
    if message := context.message:
        return message.words, theme.bad if message.is_refusal else theme.accent
    if coach.wish is Wish.RESCUE:
        return _("Looking for the last winnable position…"), theme.accent
    return _("Looking for a solution…") if coach.wish and not coach.plan else "", theme.accent


class StatusLine(Bar):
    squeezes = (
        3  # A long message pushes out the facts: first the title, which the window shows too.
    )

    @property
    def facts(self) -> tuple[str, ...]:
        play = self.context.session.play
        time = wording.duration(play.record.seconds) if self.context.settings.show_timer else ""
        capacity = wording.capacity(play.game.variant, play.game.position)
        return (
            wording.full_title(play.record),
            wording.move_count(play.game.move_count),
            time,
            "" if play.ending else capacity,
        )

    def state(self) -> Hashable:
        return self.facts, current_message(self.context)

    def build(self, theme: Theme) -> Widget:
        def fact(words: str, goes_at: int, colour: Colour = theme.muted) -> Label | None:
            shown = words and self.squeeze < goes_at
            return Label(words, _SIZE, colour, wraps=False) if shown else None

        title, moves, time, capacity = self.facts
        words, colour = current_message(self.context)
        wraps = self.squeeze == self.squeezes
        message = Label(words, _SIZE + 0.5, colour, bold=True, align=0.5, wraps=wraps).growing()
        facts = fact(title, 1, theme.text), fact(moves, 3), fact(time, 3)
        return Frame(Row(*facts, message, fact(capacity, 2, theme.text), gap=20), (12, 0))
