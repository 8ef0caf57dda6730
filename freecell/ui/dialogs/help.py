"""This variant's rules, and the controls."""

from freecell.i18n import _, ngettext
from freecell.model.cards import Card, Suit
from freecell.ui import wording
from freecell.ui.context import Context
from freecell.ui.dialogs.dialog import Dialog
from freecell.ui.dialogs.pictures import example, example_run
from freecell.ui.drawing.theme import Theme
from freecell.ui.table.faces import deck_of
from freecell.ui.widgets.controls import choice
from freecell.ui.widgets.labels import Label, Picture, heading
from freecell.ui.widgets.layout import Column, Frame, Row, Space, Widget

_FOUNDATION = tuple(Card(rank, Suit.HEARTS) for rank in (1, 2, 3))


class HelpDialog(Dialog):
    width = 880

    def __init__(self, context: Context, shortcuts: list[tuple[str, str]]) -> None:
        super().__init__(context)
        self._shortcuts = shortcuts
        self._tab = 0

    def title(self) -> str:
        return _("Help")

    def body(self, theme: Theme) -> Widget:
        tabs = dict(enumerate((_("Rules"), _("Controls"), _("Shortcuts"))))
        page = (self._rules, self._controls, self._keys)[self._tab](theme)
        return Column(
            choice(theme, tabs, self._tab, self._show),
            Frame(page, (4, 0), height=384),
            Row(Space(), self.close_button(theme)),
            gap=14,
        )

    def _show(self, tab: int) -> None:
        self._tab = tab

    def _rules(self, theme: Theme) -> Widget:
        variant, deck = self.context.session.game.variant, deck_of(theme, self.context.settings)
        pictures = Column(
            Picture(lambda style: example(_FOUNDATION, deck, style.px(72), spread=True)),
            Label(_("A foundation"), 14, theme.muted, align=0.5),
            Space(height=10),
            Picture(lambda style: example(example_run(variant), deck, style.px(78), spread=False)),
            Label(_("A run"), 14, theme.muted, align=0.5),
            gap=4,
        )
        rules = Column(
            Label(variant.name, 19, bold=True),
            Label(_(variant.summary), 15, theme.muted),
            heading(theme, _("The goal")),
            Label(
                _(
                    "Send every card home to the foundations, by suit from ace to king. "
                    "No card comes back."
                )
            ),
            heading(theme, _("Moves")),
            Label(
                _(
                    "The last card of a column, or a card in a cell, can move. "
                    "A cell holds one card."
                )
            ),
            Label(f"{_(variant.building_rule)}. {_(variant.empty_column_rule)}."),
            heading(theme, _("Runs")),
            Label(self._limit_rule()),
            Frame(Label(self._limit_now(), bold=True), (12, 8), colour=theme.well),
            gap=7,
        )
        return Row(
            rules.growing(), Frame(pictures, (12, 14), colour=theme.felt_edge), gap=24, stretch=True
        )

    def _limit_rule(self) -> str:
        if self.context.session.game.variant.any_card_fills_a_column:
            return _(
                "A run moves as one if it could be moved card by card: up to one more card than "
                "you have empty cells, doubled for each empty column other than its destination."
            )
        return _(
            "A run moves as one if it could be moved card by card: up to one more card than "
            "you have empty cells. Empty columns are no help here."
        )

    def _limit_now(self) -> str:
        game = self.context.session.game
        cells, columns = game.position.empty_cells, game.position.empty_columns
        return _("Now, with {cells} and {columns}: {capacity}").format(
            cells=ngettext("{count} empty cell", "{count} empty cells", cells).format(count=cells),
            columns=ngettext("{count} empty column", "{count} empty columns", columns).format(
                count=columns
            ),
            capacity=wording.capacity(game.variant, game.position),
        )

    def _controls(self, theme: Theme) -> Widget:
        if self.context.settings.one_click:
            click = _("Sends a card or run to its best place")
        else:
            click = _(
                "Picks up a card, then puts it down. A double click sends it home or to a cell"
            )
        mouse = [
            (_("Drag"), _("Moves a card or a run. Legal targets light up")),
            (_("Click"), click),
            (_("Right click"), _("Sends a free card home. Held on a covered card, shows it whole")),
            (
                _("Point at a card"),
                _("Marks its twins in yellow, and the cards it could go on in blue"),
            ),
            (_("Point at a foundation"), _("Marks every copy of the card that it needs next")),
        ]
        keyboard = [
            (_("Arrows"), _("Move the focus. Up takes in more of a run, then goes to the top row")),
            (_("Enter"), _("Picks up a card, then puts it down")),
            (_("Space"), _("Sends a card or run to its best place")),
            (_("Escape"), _("Puts the card back, or closes a dialog")),
            (_("Tab"), _("Goes through the buttons")),
        ]
        return Column(
            heading(theme, _("Mouse")),
            _table(theme, mouse, 190),
            Space(height=6),
            heading(theme, _("Keyboard")),
            _table(theme, keyboard, 190),
        )

    def _keys(self, theme: Theme) -> Widget:
        half = (len(self._shortcuts) + 1) // 2
        halves = self._shortcuts[:half], self._shortcuts[half:]
        return Row(*(_table(theme, part, 126).growing() for part in halves), gap=16, stretch=True)


def _table(theme: Theme, rows: list[tuple[str, str]], width: float) -> Widget:
    return Column(
        *(
            Row(Frame(Label(key, bold=True), width=width), Label(words, 15, theme.muted).growing())
            for key, words in rows
        ),
        gap=10,
    )
