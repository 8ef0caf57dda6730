"""The player's preferences, kept as text in the store."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import StrEnum

from freecell.model.homing import AutoHome

_BOOLEANS = {"True": True, "False": False}


class Animation(StrEnum):
    OFF = "off"
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"

    @property
    def stretch(self) -> float:
        """How much longer than usual an animation takes."""
        return {"off": 0.0, "slow": 1.8, "normal": 1.0, "fast": 0.5}[self]


class Settings:
    """The names are stored: never rename one."""

    auto_home: AutoHome = AutoHome.SAFE
    one_click: bool = True
    winnable_only: bool = True
    level: str = ""  # Of new deals. Empty is any.
    lamp: bool = True
    finder: bool = True
    shade_buried: bool = True
    theme: str = "green"
    deck: str = "modern"
    local_letters: bool = False
    four_colours: bool = False
    large_print: bool = False
    animation: Animation = Animation.NORMAL
    show_timer: bool = True
    sound: bool = True
    volume: int = 60
    language: str = ""  # Empty follows the system.
    tip_shown: bool = False
    window_width: int = 0  # Zero suits the screen.
    window_height: int = 0
    maximised: bool = False
    full_screen: bool = False

    def __init__(self, stored: Mapping[str, str], keep: Callable[[str, str], None]) -> None:
        """Takes the stored values that make sense, and hands each later change to `keep`."""
        self._keep = keep
        for name, kind in Settings.__annotations__.items():
            with suppress(KeyError, ValueError):
                text = stored[name]
                setattr(self, name, _BOOLEANS[text] if kind is bool else kind(text))

    def change(self, name: str, value: object) -> None:
        if getattr(self, name) != value:
            setattr(self, name, value)
            self._keep(name, str(value))

    def toggle(self, name: str) -> None:
        self.change(name, not getattr(self, name))
