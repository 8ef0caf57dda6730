"""The Super Challenge ladder: a hundred deals from hard to hardest, and which of them are won."""

from functools import partial

from freecell.deal_lists import ladder
from freecell.i18n import _
from freecell.model.game import Game
from freecell.model.variants import VARIANTS
from freecell.ui.dialogs.dialog import Dialog
from freecell.ui.drawing.theme import Theme
from freecell.ui.stage import Stage
from freecell.ui.widgets.controls import Control, Look, button
from freecell.ui.widgets.labels import Label
from freecell.ui.widgets.layout import Column, Row, Space, Widget

LADDER_VARIANT = VARIANTS["super-challenge"]
_RUNGS_IN_A_ROW = 10


def ladder_progress(stage: Stage) -> str:
    won = stage.session.store.won_deals(LADDER_VARIANT).intersection(ladder())
    return _("{won} of {total} won").format(won=len(won), total=len(ladder()))


class LadderDialog(Dialog):
    width = 760

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._won = stage.session.store.won_deals(LADDER_VARIANT)
        self._next = next((deal for deal in ladder() if deal not in self._won), None)
        self._progress = ladder_progress(stage)

    def title(self) -> str:
        return _("Super Challenge ladder")

    def body(self, theme: Theme) -> Widget:
        rungs = [self._rung(theme, rung, deal).growing() for rung, deal in enumerate(ladder(), 1)]
        starts = range(0, len(rungs), _RUNGS_IN_A_ROW)
        grid = Column(*(Row(*rungs[n : n + _RUNGS_IN_A_ROW], gap=5) for n in starts), gap=5)
        intro = Label(_("From hard to hardest. Every one of them can be won."), 15, theme.muted)
        footer = Row(
            Label(self._progress, 16, bold=True), Space(), button(theme, _("Close"), self.close)
        )
        return Column(intro, grid, footer, gap=14)

    def _rung(self, theme: Theme, rung: int, deal: int) -> Control:
        won = deal in self._won
        look = Look.PRIMARY if deal == self._next else Look.CHOSEN if won else Look.PLAIN
        play = partial(self._play, deal)
        return button(
            theme, str(rung), play, look, icon="star" * won, tooltip=f"#{deal}", padding=(4, 7)
        )

    def _play(self, deal: int) -> None:
        self.stage.dialogs.clear()
        self.stage.session.start_or_continue(Game.dealt(LADDER_VARIANT, deal))
