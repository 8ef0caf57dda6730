"""Choose a game, and then a deal of it: random, graded, numbered, daily or from the ladder."""

from datetime import date
from functools import partial

import pygame

from freecell.controller.requests import Continue, Daily, Numbered, RandomDeal
from freecell.controller.result import describe_streak
from freecell.deal_lists import Level
from freecell.formats.spelling import read_deal_number
from freecell.i18n import _
from freecell.model.deals import LAST_DEAL
from freecell.model.errors import UnreadableError
from freecell.model.variants import FEATURED, VARIANTS, FreeCell
from freecell.ui import wording
from freecell.ui.context import Context
from freecell.ui.dialogs.dialog import Dialog
from freecell.ui.dialogs.ladder import LadderDialog, ladder_progress
from freecell.ui.dialogs.pictures import miniature
from freecell.ui.dialogs.question import deal
from freecell.ui.drawing.theme import Theme
from freecell.ui.widgets.controls import Action, Control, Field, Look, Role, button, choice, switch
from freecell.ui.widgets.labels import Label, Picture, heading, symbol
from freecell.ui.widgets.layout import Column, Frame, Row, Space, Widget

_LONGEST_ENTRY = 20  # So long that what is cut off can never leave a good number behind.


class NewGameDialog(Dialog):
    width = 900
    height = 426

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        _variant, self._level, self._winnable_only = context.session.random_deal(
            context.session.game.variant
        )
        self._number = ""
        self._problem = ""
        self._today = date.today()
        self._ladder_progress = ladder_progress(context.session.past.rungs())
        self._choose_variant(context.session.game.variant)
        self._shows_more = self._variant.id not in FEATURED

    def title(self) -> str:
        return _("New game")

    def body(self, theme: Theme) -> Widget:
        deals = Frame(self._deals(theme), width=290 if self.is_narrow else 330)
        gap = 14 if self.is_narrow else 24
        return Row(self._games(theme).growing(), deals, gap=gap, stretch=True)

    def footer(self, theme: Theme) -> list[Widget | None]:
        buttons = Row(
            button(theme, _("Cancel"), self.close),
            self._continue_button(theme),
            button(theme, _("New deal"), self._deal, Look.PRIMARY, icon="new"),
        )
        return [Label(self._problem, 15, theme.bad), Space(), buttons]

    def type(self, typed: str) -> None:
        """Digits go to the deal number, wherever the focus is."""
        if typed := "".join(typed.split()):
            self._set_number((self._number + typed)[:_LONGEST_ENTRY])

    def key(self, key: int, *, shift: bool = False) -> None:
        focused = self.focused
        if key == pygame.K_BACKSPACE:
            self._set_number(self._number[:-1])
        elif key == pygame.K_RETURN and focused and focused.look is Look.CHOSEN:
            self._deal()
        else:
            super().key(key, shift=shift)

    def _games(self, theme: Theme) -> Widget:
        tabs = {False: _("Main games"), True: _("More games")}
        listed = [v for v in VARIANTS.values() if (v.id not in FEATURED) == self._shows_more]
        rows = (self._game(theme, variant).growing() for variant in listed)
        return Column(
            choice(theme, tabs, self._shows_more, self._show_more), Column(*rows, gap=4).growing()
        )

    def _game(self, theme: Theme, variant: FreeCell) -> Control:
        chosen, large = variant is self._variant, not self._shows_more and not self.is_narrow
        words = Column(
            Label(variant.name, 20 if large else 16, theme.accent if chosen else None, bold=True),
            Label(_(variant.summary), 15 if large else 13.5, theme.muted),
            gap=2 if large else 0,
        )
        picture = Picture(lambda style: miniature(variant, theme, style.px(165))) if large else None
        return Control(
            Row(picture, words.growing(), gap=14),
            partial(self._choose_variant, variant),
            Look.CHOSEN if chosen else Look.PLAIN,
            padding=(12, 4),
            role=Role.OPTION,
        )

    def _deals(self, theme: Theme) -> Widget:
        levels: dict[Level | None, str] = {
            level: _(words) for level, words in wording.LEVELS.items()
        }
        chosen = False if self._number else self._level
        daily = _("Won today") if self._won_today else wording.day(self._today)
        daily += f" · {describe_streak(self._streak)}" if self._streak else ""
        return Column(
            heading(theme, _("Difficulty")),
            choice(theme, {None: _("Any deal")}, chosen, self._choose_level),
            choice(theme, levels, chosen, self._choose_level),
            switch(_("Winnable deals only"), self._winnable_only, self._toggle_winnable_only),
            Space(height=4),
            heading(theme, _("Deal number")),
            Field(self._number, f"1 – {LAST_DEAL}", self._deal, name=_("Deal number")),
            Space(),
            _offer(theme, "calendar", _("Daily deal"), daily, self._open_daily),
            _offer(
                theme,
                "star",
                _("Super Challenge ladder"),
                self._ladder_progress,
                lambda: self.context.open(LadderDialog(self.context)),
            ),
            gap=6,
        )

    def _continue_button(self, theme: Theme) -> Control | None:
        if (record := self._in_progress) is None:
            return None
        words = _("Continue") + (f" #{record.game.deal}" if record.game.deal else "")
        return button(
            theme, words, partial(self._continue, record.key), icon="play", name=_("Continue")
        )

    def _choose_variant(self, variant: FreeCell) -> None:
        session = self.context.session
        self._variant = variant
        self._in_progress = session.in_progress(variant)
        self._won_today, self._streak = session.past.daily(variant, self._today)
        self._problem = ""

    def _show_more(self, more: bool) -> None:
        self._shows_more = more
        if (self._variant.id not in FEATURED) != more:
            self._choose_variant(
                next(v for v in VARIANTS.values() if (v.id not in FEATURED) == more)
            )

    def _choose_level(self, level: Level | None) -> None:
        self._level, self._number, self._problem = level, "", ""

    def _toggle_winnable_only(self) -> None:
        self._winnable_only = not self._winnable_only

    def _set_number(self, number: str) -> None:
        self._number, self._problem = number, ""
        self.focus = next(
            n for n, control in enumerate(self.controls) if isinstance(control, Field)
        )
        self.rebuild()

    def _deal(self) -> None:
        session, variant = self.context.session, self._variant
        if self._number:
            try:
                deal(self.context, Numbered(variant, read_deal_number(self._number)))
            except UnreadableError as error:
                self._problem = str(error)
        elif self._level and session.past.has_won_all(variant, self._level):
            self._problem = _("You have won every deal of this level.")
        else:
            deal(self.context, RandomDeal(variant, self._level, self._winnable_only))

    def _continue(self, key: str) -> None:
        if self._variant is self.context.session.game.variant:
            self.close()
        else:
            deal(self.context, Continue(key))

    def _open_daily(self) -> None:
        deal(self.context, Daily(self._variant, self._today))


def _offer(theme: Theme, icon: str, name: str, detail: str, action: Action) -> Control:
    words = Column(Label(name, 16, bold=True), Label(detail, 14, theme.muted), gap=0)
    row = Row(
        symbol(icon, theme.accent, 24),
        words.growing(),
        symbol("chevron-right", theme.muted),
        gap=12,
    )
    return Control(row, action, padding=(12, 9))
