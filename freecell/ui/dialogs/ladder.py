"""The Super Challenge ladder: a hundred deals from hard to hardest, and which of them are won."""

from functools import partial

from freecell.controller.requests import Rung
from freecell.i18n import _
from freecell.ui.context import Context
from freecell.ui.dialogs.dialog import Dialog
from freecell.ui.dialogs.question import deal
from freecell.ui.drawing.theme import Theme
from freecell.ui.widgets.controls import Control, Look, button
from freecell.ui.widgets.labels import Label
from freecell.ui.widgets.layout import Column, Row, Space, Widget

_RUNGS_IN_A_ROW = 10


def ladder_progress(won: dict[int, bool]) -> str:
    return _("{won} of {total} won").format(won=sum(won.values()), total=len(won))


class LadderDialog(Dialog):
    width = 760

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._won = context.session.past.rungs()
        self._next = context.session.past.next_rung()
        self._progress = ladder_progress(self._won)

    def title(self) -> str:
        return _("Super Challenge ladder")

    def body(self, theme: Theme) -> Widget:
        rungs = [self._rung(theme, rung, won).growing() for rung, won in self._won.items()]
        starts = range(0, len(rungs), _RUNGS_IN_A_ROW)
        grid = Column(*(Row(*rungs[n : n + _RUNGS_IN_A_ROW], gap=5) for n in starts), gap=5)
        intro = Label(_("From hard to hardest. Every one of them can be won."), 15, theme.muted)
        close = button(theme, _("Close"), self.close)
        return Column(
            intro, grid, Row(Label(self._progress, 16, bold=True), Space(), close), gap=14
        )

    def _rung(self, theme: Theme, rung: int, won: bool) -> Control:
        look = Look.PRIMARY if rung == self._next else Look.CHOSEN if won else Look.PLAIN
        play = partial(deal, self.context, Rung(rung))
        return button(theme, str(rung), play, look, icon="star" * won, padding=(4, 7))
