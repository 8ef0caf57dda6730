"""Past games. Any can be dealt again, and an unfinished one continued."""

from datetime import date
from functools import partial

from freecell.i18n import N_, _
from freecell.model.game import Game
from freecell.storage import GameSummary, Outcome
from freecell.ui import wording
from freecell.ui.dialogs.paged import PagedDialog
from freecell.ui.dialogs.questions import deal, tell
from freecell.ui.drawing.theme import Colour, Theme
from freecell.ui.stage import Stage
from freecell.ui.widgets.controls import button
from freecell.ui.widgets.labels import Label
from freecell.ui.widgets.layout import Column, Frame, Row, Space, Widget

_ROWS = 9
_OUTCOMES = {
    Outcome.PLAYING: N_("In progress"),
    Outcome.SET_ASIDE: N_("Unfinished"),
    Outcome.WON: N_("Won"),
    Outcome.LOST: N_("Lost"),
}


class HistoryDialog(PagedDialog):
    width = 940
    page_height = 420

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.pages = max(1, -(-stage.session.store.history_size(None) // _ROWS))

    def title(self) -> str:
        return _("History")

    def content(self, theme: Theme) -> Widget:
        games = self.stage.session.store.history(None, self.page * _ROWS, _ROWS)
        if not games:
            return Label(_("A game appears here from its first move."), 16, theme.muted, align=0.5)
        return Column(*(self._row(theme, game) for game in games), gap=4)

    def _row(self, theme: Theme, game: GameSummary) -> Widget:
        def cell(words: str, width: float, colour: Colour = theme.muted) -> Widget:
            return Frame(Label(words, 14, colour), width=width)

        title = f"{game.variant.name} #{game.deal}" if game.deal else game.variant.name
        helped = game.outcome is Outcome.WON and game.assisted
        colour = {Outcome.WON: theme.good, Outcome.LOST: theme.bad}.get(game.outcome, theme.text)
        offers = {_("Deal again"): True}
        if not game.outcome.is_finished:
            offers = {_("Continue"): False} | offers
        buttons = (
            button(theme, words, partial(self._open, game, again=again), padding=(10, 5))
            for words, again in offers.items()
        )
        row = Row(
            cell(wording.day(game.when), 78),
            Label(title, 15, bold=True, wraps=False).growing(),
            cell(_("Won with help") if helped else _(_OUTCOMES[game.outcome]), 128, colour),
            cell(wording.move_count(game.moves), 106),
            cell(wording.duration(game.seconds), 52),
            Frame(Row(Space(), *buttons), width=236),
        )
        return Frame(row, (10, 6), colour=theme.well)

    def _open(self, summary: GameSummary, *, again: bool) -> None:
        session = self.stage.session
        if (saved := session.store.load(summary.key)) is None:
            tell(self.stage, _("That cannot be opened"), _("This saved game is damaged."))
        elif again:
            daily = saved.daily if saved.daily == date.today() else None
            deal(self.stage, Game(saved.game.variant, saved.game.start, saved.game.deal), daily)
        else:
            self.stage.dialogs.clear()
            session.resume(saved)
