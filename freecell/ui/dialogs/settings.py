"""Every setting. A change shows at once, and is kept."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from freecell.controller.settings import Animation
from freecell.i18n import LANGUAGES, _
from freecell.model.cards import JACK, QUEEN, Card, Suit
from freecell.model.homing import AutoHome
from freecell.ui.context import Context
from freecell.ui.dialogs.dialog import Dialog
from freecell.ui.dialogs.pictures import example
from freecell.ui.drawing.shapes import box
from freecell.ui.drawing.theme import THEMES, WHITE, Theme
from freecell.ui.sounds import Sound
from freecell.ui.table.faces import deck_of
from freecell.ui.widgets.controls import Control, Look, Role, Slider, choice, switch
from freecell.ui.widgets.labels import Label, Picture, heading
from freecell.ui.widgets.layout import Column, Row, Space, Widget

_SAMPLE = (
    Card(QUEEN, Suit.HEARTS),
    Card(JACK, Suit.CLUBS),
    Card(10, Suit.DIAMONDS),
    Card(9, Suit.SPADES),
)


def lamp_choice(theme: Theme, context: Context) -> Widget:
    settings, lamp = context.settings, context.session.lamp
    modes = {(True, False): _("Always on"), (True, True): _("On request"), (False, False): _("Off")}
    chosen = settings.lamp, settings.lamp and settings.lamp_on_request
    return choice(theme, modes, chosen, lambda mode: lamp.set(on=mode[0], on_request=mode[1]))


class SettingsDialog(Dialog):
    width = 920
    dims_table = False  # So that a new look is seen as it is.

    def title(self) -> str:
        return _("Settings")

    def body(self, theme: Theme) -> Widget:
        panes = Row(self._play(theme).growing(), self._looks(theme).growing(), gap=28, stretch=True)
        return Column(panes, Row(Space(), self.close_button(theme)), gap=12)

    def _play(self, theme: Theme) -> Widget:
        home = {AutoHome.OFF: _("Never"), AutoHome.SAFE: _("When safe"), AutoHome.ALL: _("Always")}
        clicks = {True: _("Moves it"), False: _("Picks it up")}
        speeds = {
            Animation.OFF: _("Off"),
            Animation.SLOW: _("Slow"),
            Animation.NORMAL: _("Normal"),
            Animation.FAST: _("Fast"),
        }
        return Column(
            self._choice(theme, _("Cards fly home"), "auto_home", home),
            self._choice(theme, _("A click on a card"), "one_click", clicks),
            self._choice(theme, _("Animation"), "animation", speeds),
            Column(heading(theme, _("The lamp")), lamp_choice(theme, self.context), gap=5),
            Column(
                self._switch(_("Winnable deals only"), "winnable_only"),
                self._switch(_("Mark related cards under the pointer"), "finder"),
                self._switch(_("Shade cards that cannot move"), "shade_buried"),
                self._switch(_("Show the timer"), "show_timer"),
                gap=3,
            ),
            gap=14,
        )

    def _looks(self, theme: Theme) -> Widget:
        settings = self.context.settings
        deck = deck_of(theme, settings)
        sample = Picture(lambda style: example(_SAMPLE, deck, style.px(60), spread=True))
        decks = Column(
            self._switch(_("Four colours"), "four_colours"),
            self._switch(_("Large print"), "large_print"),
            self._switch(_("Full screen"), "full_screen"),
            gap=3,
        )
        swatches = (self._swatch(theme, name).growing() for name in THEMES)
        volume = Slider(_("Volume"), settings.volume, self._set_volume)
        return Column(
            Column(heading(theme, _("Table")), Row(*swatches, gap=4, stretch=True), gap=5),
            Row(decks.growing(), sample, gap=14),
            Column(
                heading(theme, _("Sound")),
                self._switch(_("Play sounds"), "sound"),
                Row(Space(6), Label(_("Volume")), volume.growing(), gap=0),
                gap=3,
            ),
            self._choice(theme, _("Language"), "language", {"": _("System"), **LANGUAGES}),
            gap=14,
        )

    def _choice(self, theme: Theme, words: str, name: str, options: Mapping[Any, str]) -> Widget:
        settings = self.context.settings
        buttons = choice(theme, options, getattr(settings, name), partial(settings.change, name))
        return Column(heading(theme, words), buttons, gap=5)

    def _switch(self, words: str, name: str) -> Widget:
        settings = self.context.settings
        return switch(words, getattr(settings, name), partial(settings.toggle, name))

    def _swatch(self, current: Theme, name: str) -> Control:
        theme = THEMES[name]
        edge = (*WHITE, theme.line_alpha)
        patch = Picture(
            lambda style: box((style.px(58), style.px(26)), style.px(5), theme.felt, edge)
        )
        content = Column(patch, Label(_(theme.name), 13.5, align=0.5), gap=3)
        look = Look.CHOSEN if theme is current else Look.PLAIN
        return Control(
            content,
            partial(self.context.settings.change, "theme", name),
            look,
            padding=(3, 7),
            role=Role.OPTION,
        )

    def _set_volume(self, volume: int) -> None:
        self.context.settings.change("volume", volume)
        self.context.sounds.play(Sound.HOME)
