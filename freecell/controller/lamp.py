"""The lamp says whether the position on the table can still be won."""

from enum import Enum, auto

from freecell.controller.analysis import Analysis, Priority, Query
from freecell.controller.play import Play
from freecell.controller.settings import Settings
from freecell.records.events import Player


class Light(Enum):
    OFF = auto()
    UNASKED = auto()
    UNKNOWN = auto()
    WINNABLE = auto()
    UNWINNABLE = auto()
    WON = auto()


class Lamp:
    def __init__(self, play: Play, analysis: Analysis, settings: Settings) -> None:
        self._play = play
        self._analysis = analysis
        self._settings = settings
        self._asked_at: int | None = None  # A node.

    @property
    def light(self) -> Light:
        game, settings = self._play.game, self._settings
        if game.position.is_won:
            return Light.WON
        if self._asked_at != game.here and (settings.lamp_on_request or not settings.lamp):
            return Light.UNASKED if settings.lamp else Light.OFF
        return Light[self._analysis.along(game).verdict.name]

    def ask(self) -> None:
        self._asked_at = self._play.game.here

    def set(self, *, on: bool, on_request: bool) -> None:
        self._asked_at = None
        self._settings.change("lamp", on)
        self._settings.change("lamp_on_request", on_request)

    def update(self) -> None:
        game, light = self._play.game, self.light
        if light is Light.UNKNOWN:
            self._analysis.ask(Query(game.variant, game.position), Priority.LAMP)
        elif light in (Light.WINNABLE, Light.UNWINNABLE) and self._play.record.flawless:
            self._play.apply(Player.SAW_VERDICT)
