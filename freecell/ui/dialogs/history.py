"""Past games. Any can be reviewed or dealt again, and an unfinished one continued."""

from functools import cache, partial

from freecell.controller.requests import Again, Continue
from freecell.i18n import _
from freecell.records.figures import Summary
from freecell.ui import wording
from freecell.ui.context import Context
from freecell.ui.dialogs.paged import PagedDialog
from freecell.ui.dialogs.question import deal, open_review
from freecell.ui.drawing.theme import Colour, Theme
from freecell.ui.widgets.controls import Action, button
from freecell.ui.widgets.labels import Label
from freecell.ui.widgets.layout import Column, Frame, Row, Space, Widget

_ROWS = 9


class HistoryDialog(PagedDialog):
    width = 980
    height = 420

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.pages = max(1, -(-context.session.past.history_size() // _ROWS))
        self._games = cache(lambda page: context.session.past.history(page * _ROWS, _ROWS))

    def title(self) -> str:
        return _("History")

    def body(self, theme: Theme) -> Widget:
        games = self._games(self.page)
        if not games:
            return Label(_("A game appears here from its first move."), 16, theme.muted, align=0.5)
        return Column(*(self._row(theme, game) for game in games), gap=4)

    def _row(self, theme: Theme, game: Summary) -> Widget:
        def cell(words: str, width: float, colour: Colour = theme.muted) -> Widget:
            return Frame(Label(words, 14, colour), width=width)

        title = f"{game.variant.name} #{game.deal}" if game.deal else game.variant.name
        colour = theme.good if game.win else theme.bad if game.outcome.is_finished else theme.text
        offers: dict[str, Action] = {
            _("Review"): partial(open_review, self.context, game),
            _("Deal again"): partial(deal, self.context, Again(game.key)),
        }
        if not game.outcome.is_finished:
            offers = {_("Continue"): partial(deal, self.context, Continue(game.key)), **offers}
        buttons = (
            button(theme, words, action, padding=(10, 5)) for words, action in offers.items()
        )
        row = Row(
            cell(wording.day(game.when), 78),
            Label(title, 15, bold=True, wraps=False).growing(),
            cell(wording.outcome(game.win or game.outcome), 128, colour),
            cell(wording.move_count(game.moves), 106),
            cell(wording.duration(game.seconds), 52),
            Frame(Row(Space(), *buttons), width=290),
        )
        return Frame(row, (10, 6), colour=theme.well)
